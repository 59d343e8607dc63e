import { printableLines } from "../util/words.ts";

/** A command's result, on standard output: as JSON with `--json`, and else as text. */
export function print<Result>({ json }: { json?: boolean }, result: Result, textOf: (result: Result) => string): void {
  process.stdout.write(json ? `${JSON.stringify(result, null, 2)}\n` : textOf(result));
}

/** Progress, warnings and errors go to standard error. */
export function tell(...lines: string[]): void {
  process.stderr.write(printableLines(lines));
}

/** Quotes a word, where it needs it, for a command that a person will paste. */
export function shellWord(word: string): string {
  return /^[\w./=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
