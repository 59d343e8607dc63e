import { expect, test } from "vitest";
import { nodePoolsAskedIn } from "../../harness/init/node-pools.ts";

test.each([
  ["Helm values", "web:\n  nodeSelector: {pool: a, kubernetes.io/os: linux}", [{ pool: "a" }]],
  ["a template", "{{ if .x }}\nname: {{ .y }}\nnodeSelector:\n  a: b\n  c: {{ .z }}\n{{ end }}", [{ a: "b" }]],
  ["a patch in a ConfigMap", "patch: |\n  - {op: add, path: /spec/nodeSelector , value: {a: b}}", [{ a: "b" }]],
  [
    "an affinity",
    "nodeSelectorTerms:\n- matchExpressions: [{key: a, operator: In, values: [b, c]}, {key: d, operator: NotIn}]",
    [{ a: "b" }],
  ],
  ["prose", "Set a nodeSelector here.", []],
])("%s", (_, text, pools) => expect(nodePoolsAskedIn([text])).toEqual(pools));
