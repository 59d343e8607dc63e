import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { vi } from "vitest";
import { parse } from "yaml";
import { reportError } from "../../harness/cli/status.ts";
import { encodeRecord, FIRST_LINK } from "../../harness/evidence/chain.ts";
import { JUDGE_VERSION } from "../../harness/evidence/entries.ts";
import { evidenceDigest } from "../../harness/receipt/layout.ts";
import { readRun } from "../../harness/receipt/read-run.ts";
import { receiptText } from "../../harness/receipt/receipt-text.ts";
import { writeReceipt } from "../../harness/receipt/write.ts";
import { digestOfJson } from "../../harness/util/digest.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { tempFolder } from "./temp.ts";

/** The folder of a real run of a scenario: the usual one that git tracks, else the oldest. */
export function committedRun(scenario = "pilot-then-widen"): string {
  const runs = packagePath(`runs/${scenario}`);
  const present = readdirSync(runs)
    .sort()
    .map((id) => join(runs, id, "receipt.yaml"));
  const found = [...trackedOf(scenario), ...present].find((file) => existsSync(file));
  if (!found) throw new Error(`${runs} holds no run; \`npm start\` makes one`);
  return dirname(found);
}

function trackedOf(scenario: string): string[] {
  try {
    return committedRuns(scenario);
  } catch {
    return [];
  }
}

const RELEASED = packagePath("test/fixtures/released");

/** Whole runs, as a released version wrote them. They are never made again. */
export const RELEASED_RUNS = readdirSync(RELEASED, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? [join(RELEASED, entry.name)] : [],
);

/** A run of pilot-then-widen, as judge 1 wrote it. */
export const JUDGE_1_RUN = packagePath("test/fixtures/released/0.1.0");

/** An unsigned copy of a real run, to edit. */
export function copyOfRun(source = committedRun()) {
  const folder = join(tempFolder(), "run");
  cpSync(source, folder, { recursive: true });
  rmSync(join(folder, "receipt.dsse.json"), { force: true });
  return {
    folder,
    receipt: join(folder, "receipt.yaml"),
    plan: join(folder, "evidence", "plan.json"),
    records: join(folder, "evidence", "records.jsonl"),
  };
}

export function editFile(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

export function editReceipt(file: string, change: (receipt) => void): void {
  editFile(file, (text) => {
    const receipt = parse(text);
    change(receipt);
    return receiptText(receipt);
  });
}

/** A copy whose evidence was changed by someone who then made every number and hash good. Its verdicts are as stored. */
export function forgedRun(change: (evidence: { plan; records }) => void, source?: string) {
  const run = copyOfRun(source);
  const { plan, records } = readRun(run.folder);
  const evidence = { plan, records };
  change(evidence);
  const planDigest = digestOfJson(evidence.plan);
  let link = FIRST_LINK;
  const lines = evidence.records.map((record, index) => {
    const encoded = encodeRecord({ ...record, seq: index + 1, ...(record.type === "run" && { planDigest }) }, link);
    link = encoded.link;
    return `${encoded.line}\n`;
  });
  writeFileSync(run.plan, JSON.stringify(evidence.plan));
  writeFileSync(run.records, lines.join(""));
  editReceipt(run.receipt, (receipt) => {
    receipt.scenario.digest = planDigest;
    receipt.evidence.records = lines.length;
    for (const file of receipt.evidence.files) {
      file.digest = evidenceDigest(readFileSync(join(run.folder, file.path), "utf8"));
    }
  });
  return run;
}

/** Likewise, with the receipt that a judge gives for the changed evidence: a sound run of another kind. */
export function alteredRun(change: (evidence: { plan; records }) => void, judge = JUDGE_VERSION) {
  const run = forgedRun(
    (evidence) => {
      evidence.records[0].judge = judge;
      change(evidence);
    },
    judge === 1 ? JUDGE_1_RUN : undefined,
  );
  rmSync(run.receipt);
  writeReceipt(run.folder);
  return run;
}

/** Has Sveltos write to a cluster that the first step must leave alone. */
export function leak({ plan, records }): void {
  const [step] = plan.steps;
  const cluster = plan.clusters.find(({ name }) => !step.reaches.includes(name)).name;
  const began = records.findIndex(({ action }) => action === "began");
  const write = records.find(
    (record) => record.type === "write" && record.actor === "sveltos" && record.resource === "deployments",
  );
  records.splice(began + 1, 0, { ...write, cluster, t: records[began].t });
  for (const record of records.slice(began))
    if (record.type === "barrier" && record.cluster === cluster) record.count++;
}

export function keyPair(type = "ec", options: object = { namedCurve: "P-256" }) {
  const folder = tempFolder();
  const { privateKey, publicKey } = generateKeyPairSync(type as "ec", options as { namedCurve: string });
  const files = { key: join(folder, "key.pem"), pub: join(folder, "key.pub") };
  writeFileSync(files.key, privateKey.export({ type: "pkcs8", format: "pem" }));
  writeFileSync(files.pub, publicKey.export({ type: "spki", format: "pem" }));
  return files;
}

/** Runs a command's function as the CLI does, and gives what it printed. */
export async function captured(command: () => Promise<number>) {
  const printed = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      printed[stream] += text;
      return true;
    }),
  );
  try {
    const status = await command().catch(reportError);
    return { status, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** The receipts that git tracks. */
export function committedRuns(scenario: string): string[] {
  const listed = execFileSync("git", ["ls-files", `runs/${scenario}/*/receipt.yaml`], {
    cwd: packagePath(""),
    encoding: "utf8",
  });
  const isUnusual = (receipt: string): number =>
    Number(
      /^ {2}provider: kind$/m.test(readFileSync(receipt, "utf8")) ||
        "sveltosVersion" in JSON.parse(readFileSync(join(dirname(receipt), "evidence", "plan.json"), "utf8")),
    );
  // First the one on the embedded provider and the default version of Sveltos.
  return listed
    .split("\n")
    .filter(Boolean)
    .map(packagePath)
    .sort((a, b) => isUnusual(a) - isUnusual(b));
}
