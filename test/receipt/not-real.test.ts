import { expect, it } from "vitest";
import { History } from "../../harness/evidence/history.ts";
import { API_SERVICE, ASSUMPTION, WEBHOOK_PLUGINS } from "../../harness/kube/switched-off.ts";
import { notRealOf } from "../../harness/receipt/derive/not-real.ts";
import { notRealLines } from "../../harness/receipt/not-real-text.ts";
import { notRealFacts, withNotReal } from "../../harness/recorder/not-real.ts";

const VALIDATING = WEBHOOK_PLUGINS.ValidatingAdmissionWebhook;
const switchedOff = { controllers: ["node-lifecycle-controller"], admissionPlugins: Object.keys(WEBHOOK_PLUGINS) };

function linesOf(clusters: Record<string, typeof switchedOff | undefined>, objects: object[]) {
  const history = new History();
  for (const [cluster, off] of Object.entries(clusters)) {
    history.append({ type: "cluster", cluster, switchedOff: off });
    for (const object of objects) history.append({ type: "object", cluster, ...object, facts: notRealFacts(object) });
  }
  return Object.fromEntries(notRealLines(notRealOf(history)));
}

const OBJECTS = [
  { ...VALIDATING, name: "guard", change: "added", webhooks: [{ name: "a.example.test" }] },
  { ...VALIDATING, name: "guard", change: "deleted", webhooks: [{ name: "a.example.test" }] },
  { ...API_SERVICE, name: "v1.apps", spec: {} },
  { ...API_SERVICE, name: "v1.metrics", spec: { service: { namespace: "system", name: "metrics" } } },
  {
    ...ASSUMPTION,
    namespace: "web",
    name: "event",
    related: { name: "tls" },
    message: "Certificate web/a asks for it",
  },
];

it("names once what was ever registered or assumed, on the clusters that did without", () => {
  expect(linesOf({ two: switchedOff, one: switchedOff, real: undefined }, OBJECTS)).toEqual({
    "controllers off": "node-lifecycle-controller",
    "webhooks not called": "a.example.test (ValidatingWebhookConfiguration guard) on one, two",
    "APIServices not served": "v1.metrics (Service system/metrics) on one, two",
    "Secrets assumed": "web/tls (Certificate web/a asks for it) on one, two",
  });
});

it("says nothing of real clusters", () => {
  expect(linesOf({ real: undefined }, OBJECTS)).toEqual({});
});

it("records every webhook configuration, though the plan watches only one", () => {
  const pathsOf = ({ metadata }) => (metadata.name === "mine" ? ["webhooks"] : undefined);
  const subjects = withNotReal([{ kind: VALIDATING, query: VALIDATING, pathsOf }]);
  const kept = (name: string) =>
    subjects.filter(({ kind }) => kind === VALIDATING).map((subject) => subject.pathsOf({ metadata: { name } }));
  expect([kept("mine"), kept("other")]).toEqual([[["webhooks"]], [[]]]);
});
