import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DeployedObject } from "../../harness/recorder/views/deployed.ts";
import { showFor } from "../../harness/recorder/views/show.ts";
import { Sealer } from "../../harness/scenario/secrets/sealer.ts";

const show = (value) => value;
const SVELTOS = { manager: "manager", operation: "Apply", time: "2026-01-01T00:00:00Z" };
const LATER = { ...SVELTOS, time: "2026-01-01T00:01:00Z" };
const PERSON = { manager: "kubectl-edit", operation: "Update", time: "2026-01-01T00:00:30Z" };
const item = (name: string) => ({ [`k:{"name":"${name}"}`]: { ".": {}, "f:name": {} } });

/** A version with this spec, and each manager with its fields of it. */
const version = (spec, ...managers: [object, object][]) => ({
  apiVersion: "example.test/v1",
  kind: "Widget",
  metadata: {
    name: "w",
    uid: "1",
    managedFields: managers.map(([who, fields]) => ({ ...who, fieldsV1: { "f:spec": fields } })),
  },
  spec,
});

function last(...versions) {
  const object = new DeployedObject();
  return versions.map((one) => object.next(one, show, String)).at(-1);
}
const differences = (...versions) => last(...versions).differences?.map(({ path }) => path);

describe("what differs from what Sveltos rendered", () => {
  const env = (...names: string[]) => ({ env: names.map((name) => ({ name })) });
  const first = version({ on: false, defaulted: 1 }, [SVELTOS, { "f:on": {} }]);

  test("an object that Sveltos never wrote is not followed", () => {
    expect(last(version({ on: true }, [PERSON, { "f:on": {} }]))).toBeUndefined();
  });

  test("a removed false, until it is put back or no longer rendered", () => {
    const removed = version({ defaulted: 1 });
    expect(last(first, removed).differences).toEqual([{ path: "spec.on", from: false }]);
    expect(differences(first, removed, version({ on: false, defaulted: 1 }, [PERSON, { "f:on": {} }]))).toBeUndefined();
    expect(
      differences(first, removed, version({ other: 1, defaulted: 1 }, [LATER, { "f:other": {} }])),
    ).toBeUndefined();
  });

  test("no default that the server changes, and no second apply in the same second", () => {
    expect(differences(first, version({ on: false, defaulted: 2 }, [SVELTOS, { "f:on": {} }]))).toBeUndefined();
    const again = last(first, version({ on: true, defaulted: 1 }, [SVELTOS, { "f:on": {} }]));
    expect(again).toMatchObject({
      changes: [{ path: "spec.on", from: false, to: true }],
      by: ["manager"],
      differences: undefined,
    });
  });

  test("a filled map, also after Sveltos applies the empty one again", () => {
    const own = { "f:limits": {}, "f:size": {} };
    const filled = (size, who) =>
      version({ limits: { cpu: "1" }, size }, [who, own], [PERSON, { "f:limits": { "f:cpu": {} } }]);
    const empty = version({ limits: {}, size: 1 }, [SVELTOS, own]);
    expect(differences(empty, filled(1, SVELTOS))).toEqual(["spec.limits.cpu"]);
    expect(differences(empty, filled(1, SVELTOS), filled(2, LATER))).toEqual(["spec.limits.cpu"]);
  });

  test("an added item, wherever an upgrade moves it, until a revision adopts it", () => {
    const theirs = [PERSON, { "f:env": item("debug") }];
    const grown = [
      version(env("a"), [SVELTOS, { "f:env": item("a") }]),
      version(env("a", "debug"), [SVELTOS, { "f:env": item("a") }], theirs),
    ];
    expect(differences(...grown)).toEqual(["spec.env[1]"]);
    expect(
      differences(
        ...grown,
        version(env("a", "b", "debug"), [LATER, { "f:env": { ...item("a"), ...item("b") } }], theirs),
      ),
    ).toEqual(["spec.env[2]"]);
    expect(
      differences(
        ...grown,
        version(env("a", "debug"), [LATER, { "f:env": { ...item("a"), ...item("debug") } }], theirs),
      ),
    ).toBeUndefined();
  });

  test("nothing that was there before Sveltos adopted the object", () => {
    const theirs = [PERSON, { "f:theirs": {} }];
    expect(
      differences(version({ theirs: 1 }, theirs), version({ theirs: 1, on: true }, theirs, [LATER, { "f:on": {} }])),
    ).toBeUndefined();
  });

  test("any edit of a rendered value", () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), (rendered, edited) => {
        fc.pre(JSON.stringify(rendered) !== JSON.stringify(edited));
        const edit = version({ value: edited }, [PERSON, { "f:value": {} }]);
        expect(differences(version({ value: rendered }, [SVELTOS, { "f:value": {} }]), edit)).toBeDefined();
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});

test("with a secret in play, only the plan's own strings are shown", () => {
  const plan = { revisions: [], steps: [{ name: "strict" }] };
  const object = { kind: "Deployment", env: [{ name: "DB_PASSWORD", value: "plain" }] };
  const hiding = showFor(new Sealer(plan, new Map()));
  expect([hiding("strict", object, []), hiding(3, object, [])]).toEqual(["strict", 3]);
  const open = showFor();
  expect(open("db-1", object, ["host"])).toBe("db-1");
  const hidden = [
    hiding("db-48151623", object, []),
    open("plain", object, ["env", 0, "value"]),
    open("eA==", { kind: "Secret" }, ["data", "a"]),
  ];
  for (const value of hidden) expect(value).toMatch(/^sealed:sha256:/);
});

describe("an operator whose field manager is also `manager`", () => {
  const UPDATE = { manager: "manager", operation: "Update", time: "2026-01-01T00:00:30Z" };

  test("does not make its own objects Sveltos's, though Helm 3 writes so", () => {
    const own = version({ on: true }, [UPDATE, { "f:on": {} }]);
    expect(last(own)).toBeUndefined();
    own.metadata.annotations = { "meta.helm.sh/release-name": "r" };
    expect(last(own).by).toEqual(["manager"]);
  });

  test.each(["manager", "application/apply-patch"])("does not change what %s rendered", (manager) => {
    const first = version({ on: false }, [{ ...SVELTOS, manager }, { "f:on": {} }]);
    const edited = version({ on: true }, [{ ...SVELTOS, manager }, {}], [UPDATE, { "f:on": {} }]);
    expect(last(first, edited)).toMatchObject({
      by: ["manager (not Sveltos)"],
      differences: [{ path: "spec.on", from: false, to: true }],
    });
  });

  test("is not taken for the restart that `reloader` makes", () => {
    const first = version({ on: false }, [SVELTOS, { "f:on": {} }]);
    const restarted = version(
      { on: false, env: [{ name: "PROJECTSVELTOS" }] },
      [SVELTOS, { "f:on": {} }],
      [UPDATE, { "f:env": item("PROJECTSVELTOS") }],
    );
    expect(last(first, restarted)).toMatchObject({ by: ["manager"], differences: undefined });
  });
});
