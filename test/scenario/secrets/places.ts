import { documentOf } from "../../../harness/files/documents.ts";
import { makePlan } from "../../../harness/scenario/make-plan.ts";
import { folderWith } from "../../files/scratch.ts";

export const base64 = (text: string) => Buffer.from(text).toString("base64");
export const WEB = { apiVersion: "apps/v1", kind: "Deployment", namespace: "shop", name: "web" };
export const ENV = "spec.template.spec.containers[0].env[0].value";
const LOGIN = { apiVersion: "v1", kind: "Secret", namespace: "shop", name: "login" };
const json = JSON.stringify;

export const manifest = (kind: string, name: string, body: object) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, namespace: "default" },
  ...body,
});
const policySecret = (name: string, text: string) =>
  manifest("Secret", name, { type: "addons.projectsveltos.io/cluster-profile", stringData: { text } });
const ref = ({ kind, metadata }) => ({ kind, ...metadata });

/** What a scenario has besides one rollout of one chart. */
export type Parts = {
  values?: string;
  valuesFrom?: object[];
  policies?: object[];
  patches?: object[];
  steps?: object[];
  more?: object;
};

export const fromSecret = (text: string): Parts => ({ valuesFrom: [policySecret("values", text)] });
export const applied = (object: object): Parts => ({ steps: [{ apply: { clusters: ["east"], objects: [object] } }] });
export const inSecret = (text: string): Parts => applied(manifest("Secret", "own", { stringData: { file: text } }));
const inPolicy = (object: object): Parts => ({
  policies: [manifest("ConfigMap", "policy", { data: { a: json(object) } })],
});
const patching = (kind: string, path: string, value: unknown): Parts => ({
  patches: [{ target: { kind }, patch: json([{ op: "add", path, value }]) }],
});
const pod = (name: string, value: string) =>
  manifest("Pod", "pod", { spec: { containers: [{ name: "main", env: [{ name, value }] }] } });
const both = (first: Parts, steps: object[]): Parts => ({ ...first, steps: [...(first.steps ?? []), ...steps] });
export const expecting = (fields: object) => ({ expect: { eventually: [{ clusters: ["east"], ...WEB, fields }] } });

/** Everywhere that a user can put a secret value. */
export const PLACES: Record<string, (value: string) => Parts> = {
  "a Secret's data": (value) => applied(manifest("Secret", "own", { data: { a: base64(value) } })),
  "a Secret's stringData": inSecret,
  "YAML in a Secret": (value) => inSecret(`db:\n  list:\n    - word: ${json(value)}\n`),
  "a comment in a Secret": (value) => inSecret(`a: b\n# old: ${json(value)}\n`),
  "a .env file in a Secret": (value) => inSecret(`A=1\nexport WORD=${json(value)}\n`),
  "properties in a Secret": (value) => inSecret(`[db]\ndb.word = ${value}\nb=c\n`),
  "a Docker login": (value) => inSecret(json({ auths: { host: { auth: base64(`me:${value}`) } } })),
  "valuesFrom a Secret": (value) => fromSecret(`db: {word: ${json(value)}}`),
  "a template in a Secret": (value) => inSecret(`{{ if .A }}\nname: {{ .B }}\nword: ${json(value)}\n{{ end }}\n`),
  "valuesFrom a ConfigMap": (value) => ({
    valuesFrom: [manifest("ConfigMap", "values", { data: { a: `db: {password: ${json(value)}}` } })],
  }),
  "a Secret in a policy Secret": (value) => ({
    policies: [policySecret("policy", json(manifest("Secret", "inner", { data: { a: base64(value) } })))],
  }),
  "a Secret in a policy ConfigMap": (value) => inPolicy(manifest("Secret", "inner", { stringData: { a: value } })),
  "a variable in a policy": (value) => inPolicy(pod("DB_PASSWORD", value)),
  "a variable in an applied object": (value) => applied(pod("API_TOKEN", value)),
  "a Helm value": (value) => ({ values: `db:\n  password: ${json(value)}\n` }),
  "a Helm value on the next line": (value) => ({ values: `auth:\n  secretKey:\n    ${json(value)}\n` }),
  "a Helm value beside a template": (value) => ({ values: `a: {{ .Cluster.kind }}\npassword: ${json(value)}\n` }),
  "a Helm value under `value`": (value) => ({ values: `adminPassword:\n  value: ${json(value)}\n` }),
  "a pair of key and value": (value) => ({ values: `settings:\n  - key: db.password\n    value: ${json(value)}\n` }),
  "the argument after a flag": (value) => ({ values: `args: [--token, ${json(value)}]\n` }),
  "a profile's patch of a Secret": (value) => patching("Secret", "/data/a", base64(value)),
  "a profile's patch of a Secret's whole data": (value) => patching("Secret", "/stringData", { a: value }),
  "a profile's patch of a password": (value) => patching("ConfigMap", "/data/password", value),
  "a kustomization's secretGenerator": (value) =>
    applied(
      manifest("ConfigMap", "base", {
        data: { a: json({ secretGenerator: [{ name: "login", literals: [`word=${value}`] }] }) },
      }),
    ),
  "a URL": (value) => ({ values: `url: "redis://:${encodeURIComponent(value)}@redis:6379"\n` }),
  "an edit": (value) => ({
    steps: [{ rollout: { record: "shop", values: { "db.password": value }, approval: APPROVAL, reaches: ["east"] } }],
  }),
  "a patch of a Secret": (value) => ({
    steps: [{ patch: { clusters: ["east"], target: LOGIN, set: { "data.a": base64(value) } } }],
  }),
  "a drifted field": (value) => ({
    steps: [{ drift: { clusters: ["east"], target: WEB, set: { 'metadata.annotations["a/token"]': value } } }],
  }),
  "a Secret, and a drift under another name": (value) =>
    both(inSecret(value), [
      { drift: { clusters: ["east"], target: WEB, set: { [ENV]: "b" }, restores: { [ENV]: value } } },
    ]),
  "a Secret, and a condition": (value) =>
    both(fromSecret(`word: ${json(value)}`), [expecting({ [ENV]: `a ${value}` })]),
  "a Secret, a Helm value and a checkpoint": (value) => ({
    ...both(inSecret(value), [{ checkpoint: { value: "word", seenIn: { ...WEB, field: ENV } } }]),
    values: `word: ${json(value)}\n`,
  }),
  "a Secret, and the description": (value) => ({ ...inSecret(value), more: { description: `It uses ${value}` } }),
};

export const APPROVAL = { by: "ops", waive: ["no-inline-credential"] };

export function filesOf({
  values = "replicas: 2\n",
  valuesFrom = [],
  policies = [],
  patches,
  steps = [],
  more,
}: Parts) {
  const chart = { repositoryURL: "https://charts.example.test", repositoryName: "shop", chartName: "shop/shop" };
  const release = { chartVersion: "1.0.0", releaseName: "shop", releaseNamespace: "shop" };
  const profile = {
    apiVersion: "config.projectsveltos.io/v1beta1",
    kind: "ClusterProfile",
    metadata: { name: "shop" },
    spec: {
      clusterSelector: { matchLabels: { ring: "one" } },
      syncMode: "ContinuousWithDriftDetection",
      helmCharts: [{ ...chart, ...release, values, valuesFrom: valuesFrom.map(ref) }],
      policyRefs: policies.map(ref),
      patches,
    },
  };
  const scenario = {
    apiVersion: "fleetproof/v1",
    kind: "Scenario",
    name: "planted",
    clusters: [{ name: "east", labels: { ring: "one" } }],
    steps: [{ rollout: { file: "profile.json", approval: APPROVAL, reaches: ["east"] } }, ...steps],
    ...more,
  };
  const folder = folderWith({
    "profile.json": json([...valuesFrom, ...policies, profile]),
    "scenario.json": json(scenario),
  });
  return { scenario, file: `${folder}/scenario.json`, profile: `${folder}/profile.json` };
}

export function planned(parts: Parts) {
  const { scenario, file } = filesOf(parts);
  return makePlan(documentOf(scenario, file), file);
}
