import { EventEmitter, once } from "node:events";
import { closeSync, openSync, writeSync } from "node:fs";
import { encodeRecord, FIRST_LINK } from "../evidence/chain.ts";
import type { Entry, EvidenceRecord } from "../evidence/entries.ts";
import { History } from "../evidence/history.ts";
import { messageOf, RigError } from "../util/errors.ts";
import { withTimeout } from "../util/timeout.ts";
import { Clock } from "./clock.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The run's evidence: append-only, on disk and indexed in memory. */
export class Journal {
  readonly history = new History();
  readonly clock = new Clock();
  readonly #batches = new EventEmitter().setMaxListeners(0);
  readonly #onFailure: (error: RigError) => void;
  readonly #redact: (entry: Entry) => Entry;
  #file: { descriptor: number; path: string; length: number } | undefined;
  #unwritten = "";
  #link = FIRST_LINK;
  #seq = 0;
  #scheduled = false;
  #ended = false;

  constructor(onFailure: (error: RigError) => void, redact: (entry: Entry) => Entry = (entry) => entry) {
    this.#onFailure = onFailure;
    this.#redact = redact;
  }

  /** Milliseconds since the run began, less its stalls. */
  now(): number {
    return this.clock.now();
  }

  /** Until this is called, entries are kept in memory. */
  writeTo(path: string): void {
    this.#file = { descriptor: openSync(path, "wx"), path, length: 0 };
  }

  append(entry: Entry): void {
    if (this.#ended) return;
    this.#ended = entry.type === "end";
    const { line, link } = encodeRecord({ seq: ++this.#seq, t: this.now(), ...this.#redact(entry) }, this.#link);
    this.#link = link;
    this.#unwritten += `${line}\n`;
    // Waits judge what was written, so that they cannot see more than `verify` will.
    this.history.append(JSON.parse(line) as EvidenceRecord);
    if (this.#scheduled) return;
    this.#scheduled = true;
    setImmediate(() => this.#afterBatch());
  }

  /** Asks `condition` now and after each batch of entries. False once the journal's clock reaches `deadline`. */
  async until(condition: () => boolean, deadline: () => number, signal: AbortSignal): Promise<boolean> {
    for (;;) {
      signal.throwIfAborted();
      if (condition()) return true;
      const left = Math.min(this.clock.msUntil(deadline()), LONGEST_TIMER_MS);
      if (left <= 0) return false;
      // An abort or the deadline is seen on the next turn.
      await withTimeout(left, signal, (ended) => once(this.#batches, "written", { signal: ended })).catch(
        () => undefined,
      );
    }
  }

  close(): void {
    if (!this.#file) return;
    try {
      this.#flush();
    } finally {
      closeSync(this.#file.descriptor);
      this.#file = undefined;
    }
  }

  #afterBatch(): void {
    this.#scheduled = false;
    try {
      this.#flush();
    } catch (error) {
      this.#onFailure(error as RigError);
    }
    this.#batches.emit("written");
  }

  /** A failed write leaves the text in hand, and the next one starts at the same place. */
  #flush(): void {
    if (!this.#file) return;
    const bytes = Buffer.from(this.#unwritten);
    try {
      for (let done = 0; done < bytes.length; )
        done += writeSync(this.#file.descriptor, bytes, done, bytes.length - done, this.#file.length + done);
    } catch (error) {
      throw new RigError(`cannot write the evidence: ${messageOf(error)}`);
    }
    this.#file.length += bytes.length;
    this.#unwritten = "";
  }
}
