import { printable } from "../util/words.ts";

const ENTITIES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** Stays text anywhere in a line: no HTML, link, image, emphasis, formula or table cell comes of it. */
export function markdownText(value: string): string {
  return printable(value.replace(/[\r\n\t]+/g, " "))
    .replace(/[\\`*_[\]|~$#@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/[<>&]/g, (found) => ENTITIES[found] ?? "");
}
