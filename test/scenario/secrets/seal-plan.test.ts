import { expect, test } from "vitest";
import { revisionArtifact } from "../../../harness/artifacts/artifact.ts";
import { dataDigest } from "../../../harness/evidence/facts.ts";
import { restoreSecrets } from "../../../harness/kube/secrets.ts";
import { objectionsTo } from "../../../harness/plan/objections.ts";
import { hasItsDigest, revisionDigest } from "../../../harness/plan/revision-digest.ts";
import { viewOf } from "../../../harness/recorder/views/index.ts";
import { secretsOfScenarios, supplySecrets } from "../../../harness/runner/reproduce/secrets.ts";
import { Sealer } from "../../../harness/scenario/secrets/sealer.ts";
import { APPROVAL, applied, expecting, filesOf, fromSecret, inSecret, manifest, planned } from "./places.ts";

const VALUES = 'url: "redis://:ZQhidden1@redis"\n';

test("a revision with a credential that the check lets pass keeps its digests, and they still bind it", async () => {
  const { plan, secrets } = await planned({ values: VALUES });
  const [revision] = plan.revisions;
  const objects = restoreSecrets(revision.objects, secrets);
  expect(objects[0].spec.helmCharts[0].values).toBe(VALUES);
  expect(revision.digest).toBe(revisionDigest(objects, {}));
  expect(revision.ociDigest).toBe((await revisionArtifact(objects, revision.digest)).digest);
  expect(objectionsTo(revision, { approval: { by: "ops", digest: revision.digest } })).toEqual([]);
  expect(hasItsDigest({ ...revision, digest: revisionDigest([], {}) })).toBe(false);
  revision.objects[0].spec.syncMode = "OneTime";
  expect(hasItsDigest(revision)).toBe(false);
});

test("a ConfigMap that is sealed so still has the digest of the live one", async () => {
  const live = manifest("ConfigMap", "values", { data: { a: VALUES, b: "replicas: 3" } });
  const { plan, secrets } = await planned({ valuesFrom: [live] });
  const recorded = (object) => viewOf(object, [], { sealer: new Sealer(plan, secrets) }).facts.data;
  expect(plan.revisions[0].objects[0].data.a).toMatch(/^sealed:/);
  expect(recorded(live)).toBe(dataDigest(plan.revisions[0].objects[0]));
  expect(recorded({ ...live, data: { ...live.data, a: VALUES.replace("1", "2") } })).not.toBe(recorded(live));
});

test.each([
  ["a reference", { values: 'password: "$DB_PASSWORD"\ntoken: "$(TOKEN)"\nsecretKey: admin-password\n' }],
  ["Argo CD's reference", { values: "clientSecret: $oidc.okta.clientSecret\ntoken: $login:github-token\n" }],
  ["Grafana's reference", { values: "password: $__env{DB}\nclient_secret: $__file{/etc/oauth/id}\n" }],
  ["a script's variable", { values: "run: |\n  TOKEN=$FIRST run\n  login --password=$db_password\n" }],
  ["a placeholder", { values: 'password: "********"\ntoken: "#{TOKEN}#"\n' }],
  ["the name of a Secret's key", { values: "a: {secretKey: s3-secret-key}\nb: {secretKey: OAUTH2_SECRET}\n" }],
  ["a flag that takes no value", { values: "args: [--use-token, --port=8080]\n" }],
  ["a comment", { values: "a: 1\n# secretKey: ZQhidden1\n" }],
  ["a word that a Secret has too", { ...inSecret("postgres"), values: "image: postgres\n" }],
  ["a region that a Secret has too", { ...inSecret("eu-west-1"), values: "region: eu-west-1\n" }],
  ["a port that a Secret has too", { ...inSecret("5432"), values: "port: 5432\n" }],
])("%s is left in the plan", async (_, parts) => {
  const { plan, warnings } = await planned(parts);
  expect(plan.revisions[0].objects.at(-1).spec.helmCharts[0].values).toBe(parts.values);
  expect(warnings).toEqual([]);
});

test.each(["tls.key", "/etc/tls/server"])(
  "the file %s is no credential where the scenario names it again",
  async (file) => {
    const { plan } = await planned({ values: `privateKey: ${file}\n`, steps: [expecting({ "spec.file": file })] });
    expect(plan.steps[1].conditions[0].fields).toEqual({ "spec.file": file });
  },
);

test.each(["password: $uperPassword", "password: $ecret.word", "secretKey: my-s3cr3t-key", "secretKey: !Abc12345"])(
  "%s is no reference",
  async (line) => {
    const { plan } = await planned({ values: `${line}\n` });
    expect(JSON.stringify(plan)).not.toContain(line.split(" ")[1]);
  },
);

test("a credential that is also a name, or a number that a schema must check, stays, with a warning", async () => {
  const named = await planned(applied({ ...manifest("Secret", "x7k2m9q4", {}), stringData: { a: "x7k2m9q4" } }));
  const typed = await planned({ ...fromSecret("pin: 48151623"), steps: [expecting({ "spec.replicas": 48151623 })] });
  expect(named.plan.steps[1].objects[0].metadata.name).toBe("x7k2m9q4");
  expect(typed.plan.steps[1].conditions[0].fields).toEqual({ "spec.replicas": 48151623 });
  for (const { warnings } of [named, typed]) expect(String(warnings)).toContain("the receipt will show it");
});

test("the scenario supplies values that a step has edited, and a number comes back as a number", async () => {
  const widget = manifest("Widget", "w", { spec: { password: 48151623 } });
  const edit = { rollout: { record: "shop", values: { replicas: 3 }, approval: APPROVAL, reaches: ["east"] } };
  const parts = { values: VALUES, steps: [edit, ...applied(widget).steps] };
  const [{ plan }, { file, profile }] = [await planned(parts), filesOf(parts)];
  expect(JSON.stringify(plan)).not.toContain("48151623");
  expect(() => supplySecrets(plan, [profile, file])).toThrow(
    /ClusterProfile shop: spec.helmCharts\[0\].values\nSupply/,
  );
  const secrets = supplySecrets(plan, [file], await secretsOfScenarios([file]));
  expect(restoreSecrets(plan.steps[2].objects, secrets)).toEqual([widget]);
});

test.each([
  ["an alias in a URL's line", { values: "urls: [*ZQhidden1, 'redis://:ZQhidden1@a']" }],
  ["a value of the wrong type", { more: { timeout: "password=ZQhidden1" } }],
  ["a name that a Secret holds", { steps: [...inSecret("ZQhidden1").steps, { checkpoint: { value: "ZQhidden1" } }] }],
])("a refusal does not quote %s", async (_, parts) => {
  const error = await planned(parts).catch((thrown) => thrown);
  expect(error.name).toBe("InputError");
  expect(error.stack).not.toContain("ZQhidden1");
});
