import { describe, expect, test } from "vitest";
import { objectAsExpected } from "../../../harness/claims/cluster/objects.ts";
import { objectsClaim } from "../../../harness/claims/objects/conditions.ts";
import { demandedPaths } from "../../../harness/claims/objects/fields.ts";
import type { EvidenceRecord } from "../../../harness/evidence/entries.ts";
import { History } from "../../../harness/evidence/history.ts";
import { Window } from "../../../harness/evidence/window.ts";
import { KindSchema } from "../../../harness/kube/field-schema.ts";
import { kindKey } from "../../../harness/kube/objects.ts";
import { viewOf } from "../../../harness/recorder/views/index.ts";
import { withValueAt } from "../../../harness/util/field-path.ts";
import { DEPLOYMENT, OPENAPI, WIDGET } from "../../support/openapi.ts";

const SETTINGS = { quote: String, plannedStrings: new Set<string>(), withManagers: false };
const CONTAINER = "spec.template.spec.containers[0]";
const metadata = { name: "api", namespace: "shop", uid: "1", labels: { app: "api" } };
const API = {
  ...DEPLOYMENT,
  metadata,
  spec: { replicas: 2, template: { spec: { containers: [{ resources: { limits: { cpu: "500m" } } }] } } },
  status: { observedGeneration: 1, unavailableReplicas: 2 },
};
const GADGET = {
  ...WIDGET,
  metadata,
  spec: { memory: "1Gi", free: { cpu: "500m" } },
  status: { phase: "Up", free: {} },
};

/** The first object is there when the step begins, and the others are its later versions. */
function windowOf(demands, [first, ...later], { judge = 2, read = true } = {}): Window {
  const { apiVersion, kind } = first;
  const paths = demandedPaths(demands).map(([path]) => path);
  const fields = Object.fromEntries(paths.map((path) => [path, KindSchema.of(OPENAPI, first)?.field(path)]));
  const version = (object) => ({ type: "object", cluster: "east", ...viewOf(object, paths, SETTINGS) });
  const entries = [
    { type: "run", judge },
    { type: "watch", cluster: "east", kind: kindKey(first), state: "synced" },
    version(first),
    { type: "phase", name: "step:it" },
    ...(read ? [{ type: "action", step: "it", action: "schema-read", data: { apiVersion, kind, fields } }] : []),
    ...later.map(version),
  ];
  const history = new History();
  for (const [index, entry] of entries.entries()) history.append({ ...entry, seq: index + 1, t: 0 } as EvidenceRecord);
  return Window.of(history, "it") as Window;
}

function find(tense, more, objects, options?) {
  const { apiVersion, kind } = objects[0];
  const condition = { about: "objects", id: "1", cluster: "east", labels: {}, fields: {}, name: "api" };
  const whole = { ...condition, tense, apiVersion, kind, ...more };
  return objectsClaim({} as never, whole).check(windowOf(whole, objects, options));
}

describe.each<[string, unknown, boolean, typeof API | typeof GADGET]>([
  ["status.availableReplicas", 0, true, API],
  ["status.unavailableReplicas", 0, false, API],
  ["status.collisionCount", 0, false, API],
  ["spec.paused", false, true, API],
  ["spec.paused", true, false, API],
  ["spec.template.spec.nodeName", "", true, API],
  ["spec.template.spec.automountServiceAccountToken", false, false, API],
  ["spec.template.spec.automountServiceAccountToken", null, true, API],
  ["metadata.finalizers", [], true, API],
  ["metadata.labels.tier", "", false, API],
  [`${CONTAINER}.tty`, false, true, API],
  ["spec.template.spec.containers[1].tty", false, false, API],
  [`${CONTAINER}.livenessProbe.initialDelaySeconds`, 0, false, API],
  [`${CONTAINER}.livenessProbe`, {}, false, API],
  [`${CONTAINER}.resources.limits.cpu`, "0.5", true, API],
  [`${CONTAINER}.resources.limits.cpu`, "501m", false, API],
  [`${CONTAINER}.resources.limits.memory`, 0, false, API],
  [CONTAINER, { tty: false, resources: { limits: { cpu: 0.5 } } }, true, API],
  [CONTAINER, { tty: false }, false, API],
  ["spec.size", 0, false, GADGET],
  ["spec.memory", "1024Mi", true, GADGET],
  ["status.ready", 0, true, GADGET],
  ["status.exitCode", 0, false, GADGET],
])("%s=%j is %s", (path, value, holds, object) => {
  const demands = { fields: { [path]: value } };
  test("in every tense, and in `expect`", () => {
    const expected = { apiVersion: object.apiVersion, kind: object.kind, ...metadata, ...demands } as never;
    expect([
      find("eventually", demands, [object]).state,
      objectAsExpected(windowOf(expected, [object]), "east", expected).state,
      find("throughout", demands, [object]).state,
      find("never", demands, [object]).state,
    ]).toEqual(
      holds ? ["satisfied", "satisfied", "satisfied", "broken"] : ["pending", "pending", "broken", "satisfied"],
    );
  });
});

test("a zero changes and stays like any value", () => {
  const path = "status.availableReplicas";
  const up = withValueAt(API, path, 2);
  expect(find("eventually", { changed: [path] }, [up, API]).state).toBe("satisfied");
  expect(find("eventually", { changed: [path] }, [API, withValueAt(API, path, 0)]).state).toBe("pending");
  expect(find("throughout", { unchanged: [path] }, [API, API]).state).toBe("satisfied");
  expect(find("throughout", { unchanged: [path] }, [API, up]).state).toBe("broken");
});

test("a status that nobody has written ends no wait, and passes no `never`", () => {
  const [fresh, demands] = [{ ...API, status: {} }, { fields: { "status.unavailableReplicas": 0 } }];
  const expected = { ...DEPLOYMENT, ...metadata, ...demands };
  expect(find("eventually", demands, [fresh]).state).toBe("pending");
  expect(objectAsExpected(windowOf(expected, [fresh]), "east", expected).state).toBe("pending");
  expect(find("never", demands, [fresh]).state).toBe("broken");
});

test.each([{ "spec.free.cpu": 0.5 }, { "status.free.ready": 0 }])("with no type, %j may be so", (fields) => {
  expect(find("never", { fields }, [GADGET]).state).toBe("broken");
  expect(find("eventually", { fields }, [GADGET]).state).toBe("pending");
});

test.each<[object, string, object?]>([
  [{ "status.availableReplica": 0 }, 'status has no field "availableReplica" (did you mean "availableReplicas"?)'],
  [{ "spec.replicas": "2" }, 'spec.replicas is a whole number, and "2" is not'],
  [{ "spec.template.spec.restartPolicy": "Nevr" }, 'cannot be "Nevr" (did you mean "Never"?)'],
  [{ "spec.template.spec.containers.tty": true }, "containers is a list"],
  [{ "spec[0]": 1 }, "spec is not a list"],
  [{ "metadata.labels.app.kubernetes.io/name": "x" }, "write a key that has dots"],
  [{ [CONTAINER]: { ttty: true } }, 'did you mean "tty"'],
  [{ [`${CONTAINER}.resources.limits.cpu`]: "1 core" }, "is a quantity"],
  [{ "spec.sise": 1 }, 'did you mean "size"', GADGET],
  [{ "spec.port": true }, "a whole number or text", GADGET],
])("%j is wrong", (fields, words, object = API) => {
  for (const tense of ["never", "eventually"]) {
    const { state, observed } = find(tense, { fields }, [object]);
    expect([state, observed]).toEqual(["broken", expect.stringMatching(/^the condition is wrong: /)]);
    expect(observed).toContain(words);
  }
});

test("fields pass unchecked only in judge 1's evidence", () => {
  const demands = { fields: { "spec.replicas": 7 } };
  expect(find("never", demands, [API], { read: false }).state).toBe("pending");
  expect(find("never", demands, [API], { read: false, judge: 1 }).state).toBe("satisfied");
});

test("a name is looked for in every namespace, unless one is given", () => {
  expect(find("never", {}, [API]).state).toBe("broken");
  expect(find("never", { namespace: "default" }, [API]).state).toBe("satisfied");
});

test("a path of another version than the recorded one passes no `never`", () => {
  expect(find("never", { apiVersion: "example.com/v2", fields: { "spec.count": 1 } }, [GADGET]).state).toBe("broken");
});
