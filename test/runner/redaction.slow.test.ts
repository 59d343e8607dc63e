import fc from "fast-check";
import { expect, test } from "vitest";
import { outlineOf } from "../../harness/api/outline.ts";
import { hashSecret } from "../../harness/kube/secrets.ts";
import { Redaction } from "../../harness/runner/redaction.ts";
import { secretsOfScenarios, supplySecrets } from "../../harness/runner/reproduce/secrets.ts";
import { stringsIn } from "../../harness/util/json.ts";
import {
  base64,
  ENV,
  expecting,
  filesOf,
  fromSecret,
  inSecret,
  PLACES,
  planned,
  WEB,
} from "../scenario/secrets/places.ts";
import { Evidence } from "../support/evidence.ts";
import { committedRun } from "../support/receipts.ts";

async function redactionOf(parts) {
  const { plan, secrets } = await planned(parts);
  return { plan, redaction: new Redaction(plan, secrets) };
}

const recorded = (redaction: Redaction, value, path = ENV) =>
  redaction.entry({ type: "object", fields: { [path]: value } }).fields[path];

/** Every place in the evidence that can hold a value or somebody's words. */
function entriesWith(value: string | number) {
  const text = `it failed: ${value}, again`;
  const change = { path: `data[${JSON.stringify(String(value))}]`, from: value, to: { [value]: [value] } };
  const facts = { messages: [text], problem: text, features: { Helm: { failure: text } }, values: { a: value } };
  return [
    { type: "object", fields: { [ENV]: value, spec: { list: [value] } }, facts },
    { type: "object", fields: {}, deployed: { changes: [change], differences: [change], progress: { why: text } } },
    { type: "action", action: "rejected", data: { message: text } },
    { type: "controller-error", message: text },
    { type: "watch", reason: text },
    { type: "accommodation", text },
    { type: "step-end", faults: [text] },
    { type: "end", reason: text },
  ];
}

/** Each value has a core that no escaping changes, so a leak is found without knowing how it was spelt. */
const planted = fc
  .tuple(fc.stringMatching(/^[$#]?$/), fc.stringMatching(/^[a-z0-9]{8}$/), fc.stringMatching(/^[ -z~é]{0,5}$/))
  .map(([first, core, rest]) => ({ core: `Zq7${core}`, value: `${first}Zq7${core}${rest.replace(/[ /]/g, "<")}x` }));

function leaks(output: unknown, core: string): string[] {
  const text = JSON.stringify(output);
  const decoded = (text.match(/[A-Za-z0-9+/]{12,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), "base64").toString()),
  );
  return [text, ...decoded].flatMap((one) => one.match(new RegExp(`.{0,60}${core}`)) ?? []);
}

test.each(Object.keys(PLACES))("a value in %s is in no output, in any form", async (place) => {
  const property = fc.asyncProperty(planted, async ({ core, value }) => {
    const parts = PLACES[place](value);
    const result = await planned(parts);
    expect(leaks([result.plan, outlineOf(result)], core)).toEqual([]);

    const quoted = JSON.stringify(value);
    const forms = [value, quoted, JSON.stringify(quoted), encodeURIComponent(value)];
    const encoded = ["", "a", "ab"].map((before) => base64(`${before}${value}.`));
    const { file } = filesOf(parts);
    const supplied = supplySecrets(result.plan, [file], await secretsOfScenarios([file]));
    for (const secrets of [result.secrets, supplied]) {
      const redaction = new Redaction(result.plan, secrets);
      const output = [...forms, ...encoded].map((form) => [
        entriesWith(form).map((entry) => redaction.entry(entry)),
        redaction.text(`a log\nwith ${form}\n`),
        redaction.event({ type: "progress", message: form }),
        redaction.redactor.redactError(new Error(form)).stack,
      ]);
      expect(leaks(output, core)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: Object.keys(PLACES).indexOf(place), numRuns: 6 });
});

test("a number is secret as a number, as text and as Go prints it, and still is not its text", async () => {
  const { plan, redaction } = await redactionOf(fromSecret("pin: 830174926\nport: 8025\nreplicas: 3"));
  const output = [830174926, "830174926", "8.30174926e+08"].flatMap(entriesWith).map((entry) => redaction.entry(entry));
  expect(JSON.stringify([plan, output])).not.toContain("30174926");
  const { values } = plan.revisions[0].deploys.releases[0];
  const stored = (pin) =>
    redaction.entry({ type: "object", fields: {}, facts: { values: { pin, port: 8025, replicas: 3 } } });
  expect(stored(830174926).facts.values).toEqual(values);
  for (const other of [830174927, "830174926"]) expect(stored(other).facts.values).not.toEqual(values);
});

test("values are equal afterwards exactly if they were before, to each other and to the plan's", async () => {
  const pool = ["ZQfirst111", "ZQother222", "a ZQfirst111", base64("ZQfirst111"), "admin", "east", "4711", "true", ""];
  const secret = fromSecret(JSON.stringify({ list: pool }));
  for (const expected of pool) {
    const { plan, redaction } = await redactionOf({ ...secret, steps: [expecting({ [ENV]: expected })] });
    const live = [...pool, 4711, true, { ZQfirst111: 1 }, { ZQother222: 1 }];
    const sealed = live.map((value) => JSON.stringify(recorded(redaction, value)));
    expect(new Set(sealed).size).toBe(live.length);
    expect(sealed.indexOf(JSON.stringify(plan.steps[1].conditions[0].fields[ENV]))).toBe(pool.indexOf(expected));
  }
});

test("a checkpoint finds a value from a Secret, though the plan has the same word in clear", async () => {
  const checkpoint = { checkpoint: { value: "user", seenIn: { ...WEB, field: ENV } } };
  const { plan, redaction } = await redactionOf({ ...fromSecret("user: shop"), steps: [checkpoint] });
  expect(recorded(redaction, "shop")).toBe(plan.steps[1].values.east.value);
  expect(recorded(redaction, "shop", "metadata.namespace")).toBe("shop");
});

test("a quantity that the server respells still compares", async () => {
  const path = "spec.template.spec.containers[0].resources.limits.memory";
  const { redaction } = await redactionOf({ ...inSecret("1000Gi"), steps: [expecting({ [path]: "1024000Mi" })] });
  expect(recorded(redaction, "1000Gi", path)).toBe("1000Gi");
});

test.each(["pilot-then-widen", "ca-propagation"])(
  "if every string in a run of %s is secret, no verdict changes",
  (name) => {
    const run = new Evidence(committedRun(name));
    const before = run.verdicts();
    const texts = [...new Set(stringsIn(run.records))].filter(
      (text) => text.length < 100 && !text.startsWith("sealed:"),
    );
    const data = Object.fromEntries(texts.map((text, index) => [index, hashSecret(base64(text))]));
    const secrets = new Map(texts.map((text) => [hashSecret(base64(text)), base64(text)]));
    const redaction = new Redaction({ ...run.plan, secret: { kind: "Secret", data } }, secrets);
    const original = run.records;
    run.records = JSON.parse(JSON.stringify(original.map((entry) => redaction.entry(entry))));
    expect(run.records).not.toEqual(original);
    expect(run.verdicts()).toEqual(before);
  },
);

test.each([
  'Deployment "web" is invalid: spec.token: Forbidden: may not be set',
  'Secret "a" is invalid: password: "" is immutable',
  'Secret "a" is invalid: data.token: Required value',
  "admission webhook denied it: a is invalid: b",
  "cannot manage chart: conflict",
])("the words that a verdict rests on stay in %j", async (message) => {
  const { redaction } = await redactionOf(
    inSecret("[invalid, Forbidden, webhook, admission, conflict, immutable, manage]"),
  );
  expect(redaction.text(message)).toBe(message);
});

test("so does a phrase that a step looks for, though it is part of a secret", async () => {
  const { plan, secrets } = await planned(inSecret("message: the quota is spent"));
  plan.steps[1].compliance = [{ because: "quota" }];
  expect(new Redaction(plan, secrets).text("denied: the quota is spent")).toBe("(quota) denied: [redacted]");
});

test.each([
  ["bad: password=made-up, sorry", "bad: password=[redacted], sorry"],
  [String.raw`err="{\"token\":\"made up\",\"a\":1}"`, String.raw`err="{\"token\":\"[redacted]\",\"a\":1}"`],
  ['{"name":"DB_PASSWORD","value":"made-up"}', '{"name":"DB_PASSWORD","value":"[redacted]"}'],
  ["dial redis://:made-up@redis", "dial redis://:[redacted]@redis"],
  ["-----BEGIN PRIVATE KEY-----\nAAAA\n-----END", "-----BEGIN PRIVATE KEY-----[redacted]-----END"],
])("a credential that the run does not know goes by its looks: %j", async (message, clean) => {
  const { redaction } = await redactionOf({});
  expect(redaction.text(message)).toBe(clean);
  expect(redaction.text(clean)).toBe(clean);
});
