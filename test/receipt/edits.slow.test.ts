import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { verifyCommand } from "../../harness/cli/verify.ts";
import { parseRecords } from "../../harness/receipt/read/records.ts";
import { verifyReceipt } from "../../harness/receipt/verify.ts";
import { formatPath, leavesOf, parsePath, withValueAt } from "../../harness/util/field-path.ts";
import {
  alteredRun,
  captured,
  committedRun,
  copyOfRun,
  editFile,
  editReceipt,
  JUDGE_1_RUN,
} from "../support/receipts.ts";

const problemsOf = (path) => verifyReceipt(path).problems?.join("\n") ?? "none";

function edited(value) {
  if (typeof value === "number") return value + 1;
  if (typeof value === "boolean") return !value;
  if (typeof value === "string") return value === "pass" ? "fail" : `${value}x`;
  return Array.isArray(value) ? ["x"] : { x: 1 };
}

test("the real run verifies, by its file or its folder, and says 'consistent' and 'signed by' apart", async () => {
  const run = copyOfRun();
  const { status, stdout } = await captured(() => verifyCommand([run.receipt, committedRun()], {}));
  expect(status).toBe(0);
  expect(stdout).toMatch(/consistent +yes/);
  expect(stdout).toMatch(/signed by +nobody/);
});

describe("an edit to the receipt", () => {
  test.each([
    ["judge 1", () => copyOfRun(JUDGE_1_RUN)],
    ["today's judge", () => alteredRun(() => {})],
  ])("is caught and named, at every leaf, for %s", { timeout: 1_200_000 }, (_, makeRun) => {
    const run = makeRun();
    const receipt = parse(readFileSync(run.receipt, "utf8"));
    const leaves = Object.entries(leavesOf(receipt));
    expect(leaves.length).toBeGreaterThan(300);
    for (const [path, value] of leaves) {
      // JSON is YAML too, and far quicker to write.
      writeFileSync(run.receipt, JSON.stringify(withValueAt(receipt, path, edited(value))));
      const segments = parsePath(path);
      const place = formatPath(segments[1] === "files" ? segments.slice(0, 3) : segments);
      expect(problemsOf(run.receipt)).toContain(place);
    }
  });

  test.each([
    ["a claim dropped", (receipt) => receipt.claims.pop(), "claims["],
    ["two claims swapped", (receipt) => receipt.claims.push(receipt.claims.shift()), "claims[0].id"],
    ["a field added", (receipt) => Object.assign(receipt.run, { auditedBy: "security-team" }), "run.auditedBy"],
    ["the stand-ins dropped", (receipt) => delete receipt.standIns, "standIns is nothing"],
    ["a number made text", (receipt) => Object.assign(receipt.fleet, { size: "2" }), "fleet.size"],
    ["the evidence unlisted", (receipt) => delete receipt.evidence, "evidence.files"],
  ])("is caught: %s", (_, change, named) => {
    const run = copyOfRun();
    editReceipt(run.receipt, change);
    expect(problemsOf(run.receipt)).toContain(named);
  });

  test("exits 4, with the file and line", async () => {
    const run = copyOfRun();
    editFile(run.receipt, (text) => text.replace("verdict: pass", "verdict: fail"));
    const { status, stdout } = await captured(() => verifyCommand([run.folder], {}));
    expect(status).toBe(4);
    const line = readFileSync(run.receipt, "utf8").split("\n").indexOf("verdict: fail") + 1;
    expect(stdout).toContain(`${run.receipt}:${line}: verdict is "fail", but the evidence gives "pass"`);
  });
});

describe("an edit to the evidence", () => {
  const EDITS = {
    changed: (lines, at) => lines.with(at, lines[at].replace('"t":', '"t":1')),
    dropped: (lines, at) => lines.toSpliced(at, 1),
    added: (lines, at) => lines.toSpliced(at, 0, lines[at + 1]),
    moved: (lines, at) => lines.toSpliced(at, 2, lines[at + 1], lines[at]),
  };

  test.each(Object.entries(EDITS))("names the line of any entry that was %s", (_, edit) => {
    const run = copyOfRun();
    const lines = readFileSync(run.records, "utf8").trimEnd().split("\n");
    for (let at = 0; at < lines.length - 1; at++) {
      expect(() => parseRecords(edit(lines, at).join("\n"), "records")).toThrow(`records:${at + 1}: `);
    }
    writeFileSync(run.records, edit(lines, 7).join("\n"));
    expect(problemsOf(run.folder)).toContain(`${run.records}:8: `);
  });

  test("is caught at the last record too", () => {
    const run = copyOfRun();
    const lines = readFileSync(run.records, "utf8").trimEnd().split("\n");
    const problemsWith = (others) => {
      writeFileSync(run.records, `${others.join("\n")}\n`);
      return problemsOf(run.folder);
    };
    expect(problemsWith(lines.slice(0, -1))).toContain(`the records end at line ${lines.length - 1}`);
    expect(problemsWith([...lines, lines.at(-1)])).toContain(`:${lines.length + 1}: `);
    expect(problemsWith(EDITS.changed(lines, lines.length - 1))).toContain(`:${lines.length}: was changed`);
  });

  test("is caught in every file, and when one is missing or added", () => {
    const { files } = parse(readFileSync(join(committedRun(), "receipt.yaml"), "utf8")).evidence;
    for (const { path } of files) {
      const run = copyOfRun();
      appendFileSync(join(run.folder, path), " ");
      expect(problemsOf(run.folder)).toContain(path);
      rmSync(join(run.folder, path));
      expect(problemsOf(run.folder)).toMatch(/is missing/);
    }
    const run = copyOfRun();
    writeFileSync(join(run.folder, "evidence", "sign-off.txt"), "approved");
    expect(problemsOf(run.folder)).toContain("sign-off.txt: is not among");
  });
});

describe("what changes no value still verifies", () => {
  test("a Windows checkout, with a file manager's litter", () => {
    const run = copyOfRun();
    for (const name of readdirSync(run.folder, { recursive: true })) {
      const file = join(run.folder, name);
      if (statSync(file).isFile()) editFile(file, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`);
    }
    writeFileSync(join(run.folder, "evidence", "Thumbs.db"), "");
    expect(problemsOf(run.folder)).toBe("none");
  });

  test.each([
    [
      "sorted, folded and single-quoted",
      (value) => stringify(value, { sortMapEntries: true, lineWidth: 40, indent: 4, singleQuote: true }),
    ],
    [
      "with a document start and a comment",
      (value) => `%YAML 1.1\n---\n# checked\n${stringify(value, { version: "1.1" })}...\n`,
    ],
    ["as JSON", (value) => JSON.stringify(value, null, 1)],
    ["as UTF-16", (value) => Buffer.from(`\uFEFF${stringify(value)}`, "utf16le")],
  ])("a receipt %s", (_, format) => {
    const run = copyOfRun();
    editFile(run.receipt, (text) => format(parse(text)));
    expect(problemsOf(run.folder)).toBe("none");
  });
});
