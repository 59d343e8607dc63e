import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../harness/util/package-root.ts";

const pagesIn = (folder: string): string[] =>
  readdirSync(packagePath(folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}${name}`);

/** The text of each page of the manual, by its path from the project's root. */
export const PAGES = new Map(
  [...pagesIn(""), ...pagesIn("docs/")].map((page) => [page, readFileSync(packagePath(page), "utf8")]),
);

export function codeBlocks(text: string): { language: string; code: string }[] {
  return [...text.matchAll(/^```(\w*)\n(.*?)\n```$/gms)].map(([, language, code]) => ({ language, code }));
}
