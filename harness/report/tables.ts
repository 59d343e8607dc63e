import type { ExpectedCell } from "../judge/matrix.ts";
import type { Receipt } from "../receipt/schema.ts";
import { labelPairs, listed } from "../util/words.ts";
import { seconds } from "./words.ts";

/** Plain text in rows, for any format to escape and draw. */
export interface Table {
  title: string;
  note?: string;
  columns: string[];
  rows: string[][];
}

type Columns<Item> = Record<string, (item: Item) => string | undefined>;

/** A row for each item. Each column is its heading, and how to get its text. */
export function tableOf<Item>(title: string, items: Item[], columns: Columns<Item>): Table {
  const rows = items.map((item) => Object.values(columns).map((textOf) => textOf(item) ?? ""));
  return { title, columns: Object.keys(columns), rows };
}

/** What a plan's matrix and a receipt's have in common. */
export const EXPECTED_COLUMNS: Columns<ExpectedCell> = {
  Checkpoint: ({ checkpoint }) => checkpoint,
  Cluster: ({ cluster }) => cluster,
  Environment: ({ environment }) => environment,
  Wave: ({ wave }) => wave,
  "Expected revision": ({ expectedRevision }) => expectedRevision,
  "Expected value": ({ expectedValue }) => expectedValue,
};

/** What follows the claims in a report. Empty tables are left out. */
export function backgroundTables(receipt: Receipt): Table[] {
  const { components, accommodations, sources, phases, fleet } = receipt;
  return [
    revisionsTable(receipt),
    promotionsTable(receipt),
    tableOf("Components", components, {
      Component: ({ name }) => name,
      Kind: ({ kind }) => kind,
      Version: ({ version }) => version,
      Digest: ({ digest }) => digest,
      Note: ({ note }) => note,
    }),
    tableOf("Accommodations", accommodations, {
      "Where the environment departs from an ordinary installation": String,
    }),
    tableOf("Sources", sources, {
      Source: ({ name }) => name,
      From: ({ url }) => url,
      Digest: ({ digest }) => digest,
      Locked: ({ locked }) => (locked ? "yes" : "no"),
    }),
    tableOf("Clusters", fleet.clusters, {
      Cluster: ({ name }) => name,
      Labels: ({ labels }) => labelPairs(labels).join(", "),
      "Audit log": ({ audited }) => (audited ? "recorded" : "not recorded"),
    }),
    tableOf("Phases", phases, {
      Phase: ({ name }) => name,
      Took: ({ durationMs }) => seconds(durationMs),
      Waiting: ({ waitedMs }) => seconds(waitedMs),
      "Quiet window": ({ quietMs }) => seconds(quietMs),
      Outcome: ({ outcome = "", faults = [], stalled }) =>
        [outcome, ...faults, ...(stalled ? [`${seconds(stalled.ms)} not counted: ${listed(stalled.parts)}`] : [])].join(
          "; ",
        ),
    }),
  ].filter(({ rows }) => rows.length > 0);
}

function revisionsTable({ records, approvers }: Receipt): Table {
  const revisions = records.flatMap(({ name, revisions }) => revisions.map((one) => ({ ...one, record: name })));
  const table = tableOf("Revisions", revisions, {
    Record: ({ record }) => record,
    Revision: ({ name }) => name,
    "Policy checks": ({ checks }) => {
      const others = checks.filter(({ result }) => result !== "pass").map(({ name, result }) => `${name}: ${result}`);
      return [`${checks.length - others.length} pass`, ...others].join("; ");
    },
    "Approved by": ({ approvals }) =>
      approvals.map(({ by, reason }) => (reason ? `${by} (${reason})` : by)).join("; ") || "not approved",
    "Published at": ({ published }) =>
      published.map(({ ociDigest, lasting }) => lasting ?? ociDigest).join("; ") || "not published",
  });
  return { ...table, note: approvers };
}

function promotionsTable({ records }: Receipt): Table {
  const promotions = records.flatMap(({ name, promotions }) => promotions.map((one) => ({ ...one, record: name })));
  promotions.sort((a, b) => a.evidence - b.evidence);
  return tableOf("Promotions", promotions, {
    At: ({ atMs }) => seconds(atMs),
    Step: ({ step }) => step,
    Record: ({ record }) => record,
    Revision: ({ revision }) => revision,
    Origin: ({ file, change, promotedFrom: from, returnsTo: to }) =>
      [file, change && `change ${change}`, from && `from ${from}`, to && `returns to ${to}`].filter(Boolean).join(", "),
  });
}
