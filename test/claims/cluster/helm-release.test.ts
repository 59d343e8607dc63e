import { expect, test } from "vitest";
import { releaseAsPlanned } from "../../../harness/claims/cluster/helm-release.ts";
import type { EvidenceRecord } from "../../../harness/evidence/entries.ts";
import { History } from "../../../harness/evidence/history.ts";
import { Window } from "../../../harness/evidence/window.ts";
import { HELM_RELEASE } from "../../../harness/kube/objects.ts";

const fingerprint = { templates: "t", defaults: "d" };
const PLANNED = { name: "a", namespace: "a", chart: "app", version: "1.0.0", values: {}, valuesComplete: true };

const look = (more = {}) => ({
  ...{ type: "action", step: "it", action: "charts-served" },
  data: { charts: [{ name: "app", version: "1.0.0", approved: "x", served: "x", intact: true, ...more }] },
});
const stored = (more = {}) => ({
  ...{ type: "object", cluster: "east", change: "added", ...HELM_RELEASE, namespace: "a", name: "a.v1", uid: "1" },
  facts: {
    ...{ release: "a", revision: 1, status: "deployed", chart: "app", chartVersion: "1.0.0", values: {} },
    fingerprint: { ...fingerprint, ...more },
  },
});
const other = look({ served: "y" });

test.each<[string, object[], string]>([
  ["Helm rewrote the defaults", [look(), stored({ defaults: "merged" }), look()], "satisfied"],
  ["other templates", [look(), stored({ templates: "other" }), look()], "pending"],
  ["other bytes before", [other, stored(), look()], "pending"],
  ["other bytes after", [look(), stored(), other], "pending"],
  ["the registry was put right too late", [other, stored(), other, look(), stored(), look()], "pending"],
  ["other bytes at other times", [other, look(), stored(), look(), other], "satisfied"],
  ["a layer that is not the manifest's", [look({ intact: false }), stored()], "pending"],
  ["a look at another chart", [look({ name: "other" }), stored()], "pending"],
  ["no look, and the same defaults", [stored()], "satisfied"],
  ["no look, and other defaults", [stored({ defaults: "other" })], "pending"],
])("%s", (_, entries, state) => {
  const history = new History();
  for (const [index, entry] of [{ type: "phase", name: "step:it" }, ...entries].entries())
    history.append({ ...entry, seq: index + 1, t: index } as EvidenceRecord);
  expect(releaseAsPlanned(Window.of(history, "it") as Window, "east", { ...PLANNED, fingerprint }).state).toBe(state);
});
