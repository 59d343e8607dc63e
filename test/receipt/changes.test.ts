import { expect, test } from "vitest";
import { History } from "../../harness/evidence/history.ts";
import { changesOf } from "../../harness/receipt/derive/changes.ts";
import { caseNamed } from "../support/cases.ts";
import { Evidence } from "../support/evidence.ts";

function changesIn(name: string, step: string) {
  const { plan, records } = new Evidence(caseNamed(name).directory);
  const history = new History();
  for (const record of records) history.append(record);
  return changesOf(plan, history).filter((entry) => entry.step === step);
}
const objectsIn = (name: string, step: string) =>
  changesIn(name, step).flatMap(({ objects }) =>
    objects.map(({ object, change, by }) => `${object}: ${change} by ${by}`),
  );

test("clusters with the same changes share an entry, with old and new values", () => {
  const fields = [{ path: "data.level", from: "normal", to: "loud" }];
  expect(changesIn("shared-configmap", "pr")).toEqual([
    {
      step: "pr",
      clusters: ["stg", "one"],
      objects: [{ object: "ConfigMap app/settings", change: "changed", by: ["sveltos"], fields }],
    },
  ]);
});

test("hooks, and what a revision drops, are listed", () => {
  expect(objectsIn("hooks-and-drops", "upgrade")).toEqual([
    "ConfigMap shop/hook: deleted and made again by sveltos",
    "ConfigMap shop/old: deleted by sveltos",
    "Deployment shop/web: changed by sveltos",
    "Job shop/migrate: deleted and made again by sveltos",
    "Job shop/seed-2: deleted by sveltos",
    "Job shop/seed-3: created by sveltos",
  ]);
});

test("what Helm keeps is left behind", () => {
  expect(objectsIn("resource-policy-keep", "leave")).toEqual([
    "Deployment shop/web: deleted by sveltos",
    "StatefulSet shop/db: left behind by ",
  ]);
});

test("an edit names its author, and the management cluster has changes too", () => {
  expect(objectsIn("edit-put-back", "loosen")).toEqual(["Deployment shop/web: changed by harness"]);
  expect(changesIn("management-object", "install")).toMatchObject([
    { clusters: ["management"], objects: [{ change: "created" }] },
  ]);
});

test("a Secret's values change by digest alone", () => {
  const [{ objects }] = changesIn("secret-rotated", "rotate");
  const values = objects.flatMap(({ fields }) => fields.flatMap(({ from, to }) => [from, to]));
  expect(values).toEqual(Array(4).fill(expect.stringMatching(/^sealed:sha256:/)));
});
