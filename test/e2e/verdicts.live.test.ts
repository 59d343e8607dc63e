import { expect, test } from "vitest";
import { caseNamed } from "../support/cases.ts";
import { runScenario } from "../support/run.ts";

// These rest on what the recorder, the runner or the embedded cluster does, which stored evidence cannot show.
const LIVE = ["crd-upgrade", "custom-object-edited", "secret-in-error", "secret-in-key", "webhook"];

test.concurrent.each(LIVE)("%s", async (name) => {
  const { file, statuses, prints, secret } = caseNamed(name);
  const run = await runScenario(file);
  expect(statuses, run.stderr).toContain(run.status);
  if (prints) expect(run.stderr).toMatch(prints);
  if (secret) expect(JSON.stringify([run.receipt, run.records, run.stderr])).not.toMatch(secret);
});
