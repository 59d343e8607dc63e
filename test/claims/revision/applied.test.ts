import { expect, test } from "vitest";
import { unapprovedWrites } from "../../../harness/claims/revision/applied.ts";
import { History } from "../../../harness/evidence/history.ts";
import { Window } from "../../../harness/evidence/window.ts";

const role = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole" };
const revision = {
  objects: [
    { ...role, metadata: { name: "reader" } },
    { apiVersion: "v1", kind: "ClusterProfile", metadata: { name: "p" } },
  ],
};

function findingsAfter(contents: string[]) {
  const history = new History();
  const entries = [
    { type: "phase", name: "step:one" },
    { type: "action", step: "one", action: "approved", data: {} },
    ...contents.map((content) => ({
      type: "object",
      cluster: "management",
      change: "modified",
      ...role,
      name: "reader",
      uid: "1",
      content,
      fields: {},
    })),
  ];
  for (const [index, entry] of entries.entries()) history.append({ seq: index + 1, t: index, ...entry });
  return unapprovedWrites(Window.of(history, "one"), revision, "spec").map(({ observed }) => observed);
}

test("an object of any kind that is edited after its delivery has unapproved content, even if the edit is undone", () => {
  expect(findingsAfter(["delivered", "delivered"])).toEqual([]);
  expect(findingsAfter(["delivered", "edited", "delivered"])).toEqual([
    "ClusterRole reader was given content that nobody approved",
  ]);
});
