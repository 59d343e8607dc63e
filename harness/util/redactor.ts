import { encodingsOf } from "./encodings.ts";

export const REDACTED = "[redacted]";
/** Anything shorter is in every message. */
export const MIN_SECRET_LENGTH = 4;

type Match = { form: string; start: number };

/** Finds known secret values in a text, in any of their encodings. One pass, however many values there are. */
export class Redactor {
  readonly #forms = new Set<string>();
  /** The lengths of the forms, by a hash of how they begin. */
  readonly #lengths = new Map<number, Set<number>>();

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.add(value);
  }

  add(value: string): void {
    if (value.length < MIN_SECRET_LENGTH) return;
    for (const form of encodingsOf(value)) {
      const head = headAt(form, 0);
      this.#forms.add(form);
      this.#lengths.set(head, (this.#lengths.get(head) ?? new Set<number>()).add(form.length));
    }
  }

  /** Stops looking for whatever it finds in this text, which is no secret. */
  spare(text: string): void {
    for (const { form } of this.#matches(text)) this.#forms.delete(form);
  }

  finds(text: string): boolean {
    return this.#matches(text).length > 0;
  }

  /** Values that overlap go as one, so that no part of either is left. */
  redact(text: string): string {
    let [result, end] = ["", 0];
    for (const { form, start } of this.#matches(text)) {
      if (start >= end) result += text.slice(end, start) + REDACTED;
      end = Math.max(end, start + form.length);
    }
    return result + text.slice(end);
  }

  /** The same error, so that it keeps its class. */
  redactError<T>(error: T): T {
    if (!(error instanceof Error)) return error;
    for (const field of ["stack", "message"] as const) {
      const text = error[field];
      // A DOMException's message has no setter.
      if (text && this.finds(text)) Object.defineProperty(error, field, { value: this.redact(text) });
    }
    for (const inner of [error.cause, ...(error instanceof AggregateError ? error.errors : [])])
      this.redactError(inner);
    return error;
  }

  #matches(text: string): Match[] {
    const matches: Match[] = [];
    if (this.#forms.size === 0) return matches;
    for (let start = 0; start + MIN_SECRET_LENGTH <= text.length; start++) {
      const lengths = this.#lengths.get(headAt(text, start));
      if (!lengths) continue;
      for (const length of lengths) {
        if (start + length > text.length) continue;
        const form = text.slice(start, start + length);
        if (this.#forms.has(form) && !isByChance(form, text, start)) matches.push({ form, start });
      }
    }
    return matches;
  }
}

function headAt(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + MIN_SECRET_LENGTH; index++) hash = hash * 127 + text.charCodeAt(index);
  return hash & 0x3fffffff;
}

/** As `test` in `latest`, and `1234` in `812345`. The letter of an escape such as `\n` is no part of a word. */
function isByChance(form: string, text: string, start: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 6), start), text.charAt(start + form.length)];
  const neighbours = before.replace(/(?:\\[a-z]|\\u[\da-f]{4}|%[\dA-F]{2})$/, " ").slice(-1) + after;
  return (/^[a-z]{1,7}$/.test(form) && /[a-z]/.test(neighbours)) || (/^\d{1,7}$/.test(form) && /\d/.test(neighbours));
}
