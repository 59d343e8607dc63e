import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { readDocument } from "../../harness/files/documents.ts";
import * as api from "../../harness/index.ts";
import { signReceipt } from "../../harness/receipt/sign.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { folderWith } from "../files/scratch.ts";
import { copyOfRun, editFile, keyPair } from "../support/receipts.ts";

const { InputError, plan, run, verify } = api;
const FILE = packagePath("scenarios/pilot-then-widen.yaml");
const AS_OBJECT = readDocument(FILE).value;

test("what the package exports is a promise, so the list is fixed", () => {
  expect(Object.keys(api).sort()).toEqual([
    "InputError",
    "RigError",
    "approve",
    "defineScenario",
    "plan",
    "run",
    "verify",
  ]);
});

test("a path, a URL and an object give one plan", async () => {
  const planned = await plan(FILE);
  expect(planned.claims.map(({ id }) => id)).toContain("pilot/untouched/second");
  expect(await plan(pathToFileURL(FILE))).toEqual(planned);
  expect(await plan(AS_OBJECT, { folder: packagePath("scenarios") })).toEqual(planned);
});

test("bad input rejects before anything starts", async () => {
  await expect(run("absent.yaml")).rejects.toBeInstanceOf(InputError);
  await expect(run(FILE, { provder: "kind" })).rejects.toThrow('did you mean "provider"');
  await expect(run(FILE, { signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow("enough");
  await expect(verify(copyOfRun().folder, { polcy: "policy.yaml" })).rejects.toThrow('did you mean "policy"');
});

test("verify hands over a receipt only if it is sound and signed as required", async () => {
  const [copy, { key, pub }] = [copyOfRun(), keyPair()];
  expect(await verify(copy.folder, { key: pub })).toEqual({
    passed: false,
    problems: [expect.stringContaining("not signed")],
  });
  signReceipt(copy.receipt, key);
  expect(await verify(copy.folder, { key: pub })).toMatchObject({ passed: true, receipt: { verdict: "pass" } });
  editFile(copy.receipt, (text) => text.replace("platform-team", "somebody"));
  expect(await verify(copy.folder)).toEqual({ passed: false, problems: expect.arrayContaining([expect.any(String)]) });
});

describe("a scenario in code, outside any project", () => {
  const source = JSON.stringify(AS_OBJECT).replaceAll("../", packagePath(""));
  const planOf = (files: Record<string, string>) => plan(join(folderWith(files), Object.keys(files)[0]));

  test.each([
    [
      "a.ts",
      `import { defineScenario, type Scenario } from "fleetproof"; export default defineScenario(${source}) as Scenario;`,
    ],
    ["a.mts", `import scenario from "./part.js"; export default scenario;`],
    ["a.mjs", `export default await Promise.resolve(${source});`],
    ["a.cjs", `module.exports = require("fleetproof").defineScenario(${source});`],
  ])("%s loads", async (name, text) => {
    const planned = await planOf({ [name]: text, "part.ts": `export default ${source} as object;` });
    expect(planned.scenario).toBe("pilot-then-widen");
  });

  test.each([
    ["const a = 1;\nconst b = ;", /a\.ts:2: /],
    ['\n\nthrow new Error("no region");', /a\.ts:3: no region/],
    ["export const scenario = {};", /export default/],
    [`export default { ...${source}, changes: new Map() };`, /plain data, but changes is a Map/],
    ["const a = { steps: [] };\na.steps.push(a);\nexport default a;", /0 refers back to a value that holds it/],
    ["let a = {};\nfor (let i = 0; i < 1e5; i++) a = { a };\nexport default a;", /deeper than the limit of 100/],
    [`export default ${"[".repeat(20_000)}${"]".repeat(20_000)};`, /deeper than the limit of 100/],
    [
      "let a = [1];\nfor (let i = 0; i < 60; i++) a = [...Array(1e3)].fill(a);\nexport default a;",
      /limit of 1000000 keys/,
    ],
    [`export default { ...${source}, timout: "1m" };`, /did you mean "timeout"/],
  ])("a mistake is explained: %#", (text, message) => expect(planOf({ "a.ts": text })).rejects.toThrow(message));
});
