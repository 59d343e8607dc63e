import { printable } from "../../util/words.ts";
import { markdownText as text } from "../markdown-text.ts";
import { markup as html } from "../markup.ts";
import type { Line } from "../page-one/line.ts";
import { type Length, leavesIn, type Phrase } from "../phrase.ts";
import type { Table } from "../tables.ts";

export function page(blocks: string[]): string {
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

export function phrase(parts: Phrase, length: Length): string {
  return leavesIn(parts, length)
    .map((leaf) =>
      typeof leaf === "string" ? text(leaf) : "code" in leaf ? code(leaf.code) : `**${text(leaf.strong)}**`,
    )
    .join("");
}

/** Nothing but a backtick can end a code span, so text that has one goes without. */
function code(value: string): string {
  return /^[^`]+$/.test(value) ? `\`${printable(value)}\`` : text(value);
}

export function lines(items: Line[], length: Length): string {
  return items.map((line) => `- **${text(line.label)}:** ${phrase(line.text, length)}`).join("\n");
}

export function facts(pairs: [string, string][]): string {
  return lines(
    pairs.map(([label, value]) => ({ label, text: [value] })),
    "long",
  );
}

/** The cells are Markdown already. */
export function grid(columns: string[], rows: string[][]): string {
  return [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function tableBody({ note, columns, rows }: Table): string {
  const body = grid(
    columns,
    rows.map((row) => row.map(text)),
  );
  return note ? `Note: ${text(note)}\n\n${body}` : body;
}

export function table(one: Table, level = "##"): string {
  return one.rows.length > 0 ? `${level} ${text(one.title)}\n\n${tableBody(one)}` : "";
}

/** Markdown is not read inside `summary`, so that is escaped as HTML. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${html`${summary}`.source}</summary>\n\n${body}\n\n</details>`;
}
