import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { JudgedClaim, Verdict } from "../../harness/claims/claim.ts";
import { History } from "../../harness/evidence/history.ts";
import { judge } from "../../harness/judge/judge.ts";
import { committedRun } from "./receipts.ts";

/** A run's plan and entries, read afresh, with the means to find and edit them. */
export class Evidence {
  readonly plan;
  records;

  constructor(directory: string) {
    const read = (file: string) => readFileSync(join(directory, "evidence", file), "utf8");
    this.plan = JSON.parse(read("plan.json"));
    this.records = read("records.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  step(name: string) {
    return this.plan.steps.find((step) => step.name === name);
  }

  /** The entries with these values. It throws if there is none, so that no edit can miss in silence. */
  all(values: object, among = this.records) {
    const found = among.filter((entry) => Object.entries(values).every(([key, value]) => entry[key] === value));
    if (found.length === 0) throw new Error(`No entry has ${JSON.stringify(values)}`);
    return found;
  }

  action(step: string, action: string) {
    return this.all({ step, action })[0];
  }

  end(step: string) {
    return this.all({ type: "step-end", step })[0];
  }

  during(step: string, values: object) {
    const [start] = this.all({ type: "phase", name: `step:${step}` });
    return this.all(values, this.records.slice(this.records.indexOf(start), this.records.indexOf(this.end(step))));
  }

  /** The last such entry before a step's end. */
  latest(step: string, values: object) {
    return this.all(values, this.records.slice(0, this.records.indexOf(this.end(step)))).at(-1);
  }

  /** Inserts copies, at the time of `mark`. */
  insertBefore(mark, ...entries): void {
    const copies = entries.map((entry) => ({ ...structuredClone(entry), t: mark.t }));
    this.records.splice(this.records.indexOf(mark), 0, ...copies);
  }

  remove(...entries): void {
    this.records = this.records.filter((entry) => !entries.includes(entry));
  }

  /** Without this, a claim that an edit leaves unmet is inconclusive: the step would have gone on waiting. */
  timeOut(step: string, faults: string[] = []): void {
    Object.assign(this.end(step), { outcome: "timeout", faults });
  }

  /** Has the recorder lose events of a cluster in a step. */
  loseEvents(step: string, cluster: string): void {
    this.insertBefore(this.end(step), { type: "watch", cluster, kind: "audit", state: "gap", reason: "lost" });
  }

  /** By claim id. Entries are renumbered, and barriers by default recounted, so that an edit is not taken for a loss. */
  judge({ recount = true } = {}): Record<string, JudgedClaim> {
    const history = new History();
    const counts = new Map<string, number>();
    for (const [index, entry] of this.records.entries()) {
      const count = counts.get(entry.cluster) ?? 0;
      if (entry.type === "object" || entry.type === "write") counts.set(entry.cluster, count + 1);
      history.append({ ...entry, seq: index + 1, ...(entry.type === "barrier" && recount && { count }) });
    }
    return Object.fromEntries(judge(this.plan, history).map((claim) => [claim.id, claim]));
  }

  verdicts(options?: { recount: boolean }): Record<string, Verdict> {
    return Object.fromEntries(Object.values(this.judge(options)).map(({ id, verdict }) => [id, verdict]));
  }
}

/** Gives a function that edits a copy of the scenario's committed run, and judges it. */
export function verdictsOf(scenario: string) {
  const directory = committedRun(scenario);
  return (edit: (run: Evidence) => unknown, options?: { recount: boolean }): Record<string, Verdict> => {
    const run = new Evidence(directory);
    edit(run);
    return run.verdicts(options);
  };
}
