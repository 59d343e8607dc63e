import { expect, test } from "vitest";
import { readManifests } from "../../harness/scenario/manifests/manifests.ts";
import { fileWith, refusal } from "./scratch.ts";

const MAP = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n";

test.each([
  [`\`\`\`yaml\n${MAP}\`\`\`\n`, ":1: not valid YAML"],
  [MAP.replace("kind: ", "kind:\u00A0"), ":2: not valid YAML"],
  ['// ours\n{\n  "kind": "List",\n  "items": []\n}', ":1: JSON has no comments"],
  [MAP.replace("ConfigMap", "ＣonfigMap"), ":2: kind: a kind is one word"],
  ["apiVersion: v1\nkind: LIST\nitems: []", ":2: this has items, so its kind must be List"],
  ["kind: ClusterProfile\nmetadata: {name: a}", "write apiVersion: config.projectsveltos.io/v1beta1"],
])("what was pasted or mistyped is named: %#", (text, cause) => {
  expect(refusal(() => readManifests(fileWith(text)))).toContain(cause);
});
