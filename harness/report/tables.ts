import type { Receipt } from "../receipt/schema.ts";
import { seconds } from "./words.ts";

/** Plain text in rows, for any format to escape and draw. */
export interface Table {
  title: string;
  note?: string;
  columns: string[];
  rows: string[][];
}

/** What follows the claims in a report. Empty tables are left out. */
export function backgroundTables(receipt: Receipt): Table[] {
  const { components, accommodations, sources, phases, fleet } = receipt;
  return [
    revisionsTable(receipt),
    promotionsTable(receipt),
    {
      title: "Components",
      columns: ["Component", "Kind", "Version", "Digest", "Note"],
      rows: components.map(({ name, kind, version, digest, note }) => [name, kind, version, digest, note ?? ""]),
    },
    {
      title: "Accommodations",
      columns: ["Where the environment departs from an ordinary installation"],
      rows: accommodations.map((text) => [text]),
    },
    {
      title: "Sources",
      columns: ["Source", "From", "Digest", "Locked"],
      rows: sources.map(({ name, url, digest, locked }) => [name, url, digest, locked ? "yes" : "no"]),
    },
    {
      title: "Clusters",
      columns: ["Cluster", "Labels", "Audit log"],
      rows: fleet.clusters.map(({ name, labels, audited }) => [
        name,
        pairs(labels),
        audited ? "recorded" : "not recorded",
      ]),
    },
    {
      title: "Phases",
      columns: ["Phase", "Took", "Waiting", "Quiet window", "Outcome"],
      rows: phases.map(({ name, durationMs, waitedMs, quietMs, outcome = "", faults = [] }) => [
        name,
        ...[durationMs, waitedMs, quietMs].map(seconds),
        [outcome, ...faults].join("; "),
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function revisionsTable({ records, approvers }: Receipt): Table {
  return {
    title: "Revisions",
    note: approvers,
    columns: ["Record", "Revision", "Policy checks", "Approved by", "Published at"],
    rows: records.flatMap(({ name: record, revisions }) =>
      revisions.map(({ name, checks, approvals, published }) => {
        const others = checks.filter(({ result }) => result !== "pass");
        return [
          record,
          name,
          [`${checks.length - others.length} pass`, ...others.map((check) => `${check.name}: ${check.result}`)].join(
            "; ",
          ),
          approvals.map(({ by, reason }) => (reason ? `${by} (${reason})` : by)).join("; ") || "not approved",
          published.map(({ ociDigest, lasting }) => lasting ?? ociDigest).join("; ") || "not published",
        ];
      }),
    ),
  };
}

function promotionsTable({ records }: Receipt): Table {
  const promotions = records.flatMap(({ name, promotions }) => promotions.map((one) => ({ ...one, record: name })));
  return {
    title: "Promotions",
    columns: ["At", "Step", "Record", "Revision", "Origin"],
    rows: promotions
      .sort((a, b) => a.evidence - b.evidence)
      .map(({ atMs, step, record, revision, file, change, promotedFrom, returnsTo }) => [
        seconds(atMs),
        step,
        record,
        revision,
        [
          file,
          change && `change ${change}`,
          promotedFrom && `from ${promotedFrom}`,
          returnsTo && `returns to ${returnsTo}`,
        ]
          .filter(Boolean)
          .join(", "),
      ]),
  };
}

function pairs(labels: Record<string, string>): string {
  return Object.entries(labels)
    .map(([key, value]) => `${key}=${value}`)
    .join(", ");
}
