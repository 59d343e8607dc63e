import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { worstVerdict } from "../../harness/claims/claim.ts";
import { STATUS } from "../../harness/cli/status.ts";
import { loadPlan } from "../../harness/runner/load.ts";
import { digestOfJson } from "../../harness/util/digest.ts";
import { CASES, caseNamed, FAILING } from "../support/cases.ts";
import { Evidence } from "../support/evidence.ts";

describe.each(readdirSync(CASES))("%s", (name) => {
  const { directory, file, statuses, prints, secret, lasts } = caseNamed(name);

  test("has the evidence of a real run of today's plan", async () => {
    expect(new Evidence(directory).records[0].planDigest).toBe(digestOfJson((await loadPlan(file)).plan));
  });

  test("gets the verdict that its first line gives, from the right claims", () => {
    const run = new Evidence(directory);
    const claims = Object.values(run.judge({ recount: false }));
    const failed = claims.filter(({ verdict }) => verdict === "fail");
    expect(statuses).toContain(STATUS[worstVerdict(claims.map(({ verdict }) => verdict))]);
    expect(failed.map(({ id }) => id)).toEqual(FAILING[name] ?? []);
    if (prints) expect(failed.map(({ id, observed }) => `fail: ${id} ${observed}`).join("\n")).toMatch(prints);
    if (secret) expect(readFileSync(join(directory, "evidence", "records.jsonl"), "utf8")).not.toMatch(secret);
    if (lasts) expect(run.records.at(-1).t).toBeGreaterThan(lasts * 1000);
  });
});

test.each(["template-error", "reference-missing", "optional-reference-missing", "values-break-schema"])(
  "%s gives its verdict within a minute",
  (name) => {
    const run = new Evidence(caseNamed(name).directory);
    expect(run.end("install").t - run.action("install", "began").t).toBeLessThan(60_000);
  },
);
