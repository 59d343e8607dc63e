import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { encodeRecord, FIRST_LINK } from "../../harness/evidence/chain.ts";
import { evidenceDigest, LIMITS } from "../../harness/receipt/layout.ts";
import { parseJsonObject } from "../../harness/receipt/read/json.ts";
import { parseRecords } from "../../harness/receipt/read/records.ts";
import { parsePlainYaml } from "../../harness/receipt/read/yaml.ts";
import { receiptText } from "../../harness/receipt/receipt-text.ts";
import { UnsoundError } from "../../harness/receipt/unsound.ts";
import { verifyReceipt } from "../../harness/receipt/verify.ts";
import { InputError } from "../../harness/util/errors.ts";
import { copyOfRun, editFile, editReceipt } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";

const problemsOf = (run) => verifyReceipt(run.folder).problems?.join("\n") ?? "none";
const seeded = (numRuns) => ({ seed: 6, numRuns });
const deep = "[".repeat(200_000);

describe("a clear refusal", () => {
  test.each([
    ["an empty file", () => "", "is empty"],
    ["other YAML", () => "kind: Scenario", "is not a receipt"],
    ["a later format", (text) => text.replace("fleetproof/v1", "fleetproof/v9"), "needs a later fleetproof"],
    ["a repeated key", (text) => `verdict: fail\n${text}`, 'repeats the key "verdict"'],
    [
      "an alias",
      (text) => text.replace("verdict: pass", "verdict: &v pass").replace("verdict: pass", "verdict: *v"),
      "anchor, alias or tag",
    ],
    ["a tag", (text) => text.replace("verdict: pass", "verdict: !!binary cGFzcw=="), "anchor, alias or tag"],
    ["a merge key", (text) => `${text}<<: {verdict: fail}\n`, "<<"],
    ["a key that names the prototype", (text) => `${text}__proto__: {a: 1}\n`, "__proto__"],
    ["a second document", (text) => `${text}---\nverdict: fail\n`, "more than one"],
    ["deep brackets", () => deep, "nested deeper"],
    ["deep lists", () => "- ".repeat(200_000), "nested deeper"],
    ["too many tokens", () => "#\n".repeat(LIMITS.yamlTokens), "more YAML tokens"],
  ])("of %s as a receipt", (_, change, cause) => {
    const run = copyOfRun();
    editFile(run.receipt, change);
    expect(problemsOf(run)).toContain(cause);
  });

  test.each(
    [
      ["plan", deep, "nested deeper"],
      ["plan", '{"steps": [', "cut short"],
      ["records", `{"a":${deep},"link":"${FIRST_LINK}"}`, "nested deeper"],
      ["records", "x".repeat(LIMITS.recordBytes + 1), "longer than the limit"],
      ["records", "\n".repeat(LIMITS.records + 5), "more lines than the limit"],
      ["records", "", "is empty"],
    ].map(([file, text, cause]) => ({ file, text, cause })),
  )("of $file: $cause", ({ file, text, cause }) => {
    const run = copyOfRun();
    writeFileSync(run[file], text);
    expect(problemsOf(run)).toContain(cause);
  });

  test.each(["receipt", "plan", "records"])("of a huge %s file, before it is read", (file) => {
    const run = copyOfRun();
    truncateSync(run[file], LIMITS.evidenceBytes + 1);
    expect(problemsOf(run)).toMatch(/the limit of \d+ MiB/);
  });

  test("of a path with no receipt, as bad input", () => {
    expect(() => verifyReceipt(tempFolder())).toThrow(InputError);
    expect(() => verifyReceipt(join(tempFolder(), "none.yaml"))).toThrow(/is missing; name a receipt.yaml/);
  });
});

describe("nothing outside the folder is read", () => {
  test.each(["receipt.yaml", "evidence", "evidence/plan.json", "evidence/records.jsonl"])(
    "through a link at %s",
    (name) => {
      const run = copyOfRun();
      const outside = join(tempFolder(), "moved");
      renameSync(join(run.folder, name), outside);
      symlinkSync(outside, join(run.folder, name));
      expect(problemsOf(run)).toContain("is a symbolic link");
    },
  );

  test("through a path in the receipt, even with the right digest", () => {
    const run = copyOfRun();
    writeFileSync(join(run.folder, "..", "outside.txt"), "text");
    editReceipt(run.receipt, ({ evidence }) =>
      evidence.files.push({ path: "../outside.txt", digest: evidenceDigest("text") }),
    );
    expect(problemsOf(run)).toContain('"../outside.txt" is missing');
  });

  test("and a pipe is not waited on", () => {
    const run = copyOfRun();
    rmSync(run.records);
    execFileSync("mkfifo", [run.records]);
    expect(problemsOf(run)).toContain("is not a regular file");
  });
});

describe("fuzzing", () => {
  const anyText = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({
      unit: fc.constantFrom(..."-:?,[]{}#&*!|>'\"%@`\\ \n\r\t01a.=~\u0085\u2028\ufeff\u007f", "---", ": ", "yes", "<<"),
    }),
  );

  test("each reader gives a value or a refusal, and never crashes", () => {
    fc.assert(
      fc.property(anyText, fc.constantFrom(parsePlainYaml, parseJsonObject, parseRecords), (text, read) => {
        try {
          read(text, read === parseJsonObject ? { file: "f" } : "f");
        } catch (error) {
          expect(error).toBeInstanceOf(UnsoundError);
        }
      }),
      seeded(3000),
    );
  });

  test("a file that is cut short or has a byte changed verifies only if its values are the same", () => {
    const run = copyOfRun();
    const values = parse(readFileSync(run.receipt, "utf8"));
    const files = fc.constantFrom(run.receipt, run.plan, run.records);
    fc.assert(
      fc.property(files, fc.noBias(fc.nat()), fc.option(fc.integer({ min: 1, max: 255 })), (file, offset, flip) => {
        const original = readFileSync(file);
        const at = offset % original.length;
        writeFileSync(file, flip === null ? original.subarray(0, at) : original.with(at, original[at] ^ flip));
        if (verifyReceipt(run.folder).consistent)
          expect([file, parse(readFileSync(file, "utf8"))]).toEqual([run.receipt, values]);
        writeFileSync(file, original);
      }),
      seeded(100),
    );
  });

  test("any text in a receipt reads back the same, in YAML 1.1 too", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const value = { summary: text, standIns: [text], matrix: [{ observed: text, labels: { [`k${text}`]: text } }] };
        expect(parsePlainYaml(receiptText(value), "f").value).toEqual(value);
        expect(parse(receiptText(value), { version: "1.1" })).toEqual(value);
      }),
      seeded(1500),
    );
  });

  test("and so does any value, and any word that YAML might take for another type", () => {
    const words = [
      "No",
      "null",
      "e5",
      "1_000",
      "0x1f",
      "2026-01-01",
      "a: b",
      "a #b",
      "a:",
      "a?b",
      "<<",
      "k".repeat(1100),
    ];
    const wordy = fc.dictionary(fc.constantFrom(...words), fc.constantFrom(...words));
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue({ maxDepth: 3 }), wordy), (variant) => {
        const value = JSON.parse(JSON.stringify({ variant, records: [variant, [variant]], matrix: [variant] }));
        expect(parsePlainYaml(receiptText(value), "f").value).toEqual(value);
        expect(parse(receiptText(value), { version: "1.1" })).toEqual(value);
      }),
      seeded(300),
    );
  });

  test("any text in a record reads back the same", () => {
    const run = {
      seq: 1,
      t: 0,
      type: "run",
      id: "",
      startedAt: "2026-01-01",
      planDigest: "",
      judge: 1,
      provider: "kind",
      platform: "",
      version: "",
    };
    fc.assert(
      fc.property(anyText, (user) => {
        expect(parseRecords(encodeRecord({ ...run, user }, FIRST_LINK).line, "f")).toEqual([{ ...run, user }]);
      }),
      seeded(300),
    );
  });

  test("a Windows checkout changes no digest", () => {
    fc.assert(
      fc.property(anyText, (text) => evidenceDigest(`\uFEFF${text.replaceAll("\n", "\r\n")}`) === evidenceDigest(text)),
      seeded(500),
    );
  });
});
