import type { Attempt } from "../attempt.ts";
import { markdownText as text } from "../markdown-text.ts";
import { type AddressOf, type Cell, type LinkedTable, overviewOf } from "../runs/overview.ts";
import { pageNames } from "../runs/page-names.ts";
import { folded, grid, page, table } from "./parts.ts";
import { markdownPageOne } from "./report-page.ts";

/** With no reports elsewhere to link to, it holds page one of each. */
export function markdownIndex(attempts: Attempt[], elsewhere?: AddressOf): string {
  const { title, lead, tables, histories, figures } = overviewOf(attempts);
  const names = pageNames(attempts);
  const addressOf: AddressOf = elsewhere ?? ((attempt) => `#${names.get(attempt)}`);
  const item = (one: Cell[number]): string => {
    if (typeof one === "string") return text(one);
    const address = addressOf(one.to);
    return address ? `[${text(one.text)}](${address})` : text(one.text);
  };
  const body = ({ columns, rows }: LinkedTable): string =>
    grid(
      columns,
      rows.map((row) => row.map((cell) => cell.map(item).join(" "))),
    );
  const reports = [...(elsewhere ? [] : names)].flatMap(([attempt, name]) => [
    `<a id="${name}"></a>`,
    ...markdownPageOne(attempt, "##"),
  ]);
  return page([
    `# ${title}`,
    text(lead),
    ...tables.flatMap((one) => [`## ${one.title}`, one.note ?? "", body(one)]),
    table(figures),
    "## History",
    ...histories.map(({ table }) => folded(table.title, body(table))),
    ...reports,
  ]);
}
