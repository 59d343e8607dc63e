import { InputError } from "./errors.ts";

/** Reads each `NAME=VALUE` of a flag or variable. `form` shows what it takes. */
export function pairsOf(setting: string, form: string, given: string[] = []): Record<string, string> {
  const pairs = new Map<string, string>();
  for (const text of given) {
    const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (!name || !value) throw new InputError(`${setting} takes ${form}, not "${text.replace(/\/\/.*@/, "//")}"`);
    if (pairs.has(name)) throw new InputError(`${setting} ${name} is given twice`);
    pairs.set(name, value);
  }
  return Object.fromEntries(pairs);
}
