import { expect, test } from "vitest";
import { type Evidence, verdictsOf } from "../../support/evidence.ts";

const verdictsIf = verdictsOf("shared-operator");

test.each<[string, string, (last, run: Evidence) => unknown]>([
  ["as it was", "pass", () => undefined],
  ["that is never ready", "fail", ({ fields }) => delete fields["status.ready"]],
  ["with another label", "fail", ({ fields }) => Object.assign(fields, { "metadata.labels.set": "other" })],
  ["that was there before the step", "fail", (last, run) => run.insertBefore(run.end("second-tenant"), last)],
])("a registration %s gives `joined` the verdict %s", (_, verdict, edit) => {
  const verdicts = verdictsIf((run) => {
    edit(run.latest("join", { kind: "SveltosCluster", name: "late" }), run);
    run.timeOut("join");
  });
  expect(verdicts["join/joined/late"]).toBe(verdict);
});
