import { expect, test } from "vitest";
import { COMMENT_LIMIT, commentOf } from "../../harness/check/outcome/markdown.ts";
import { type ObjectChange, untouchedOutcome } from "../../harness/check/outcome/outcome.ts";
import { hashSecret } from "../../harness/kube/secrets.ts";

const changed = (object: string, from: unknown, to: unknown): ObjectChange => ({
  ...{ object, change: "changed", by: ["sveltos"] },
  fields: [{ path: "data.a", from, to }],
});
const commentOn = (...classes: ObjectChange[][]) =>
  commentOf({
    ...untouchedOutcome({ ref: "main", commit: "0".repeat(40) }),
    warnings: ["The last warning."],
    classes: classes.map((objects) => ({
      clusters: ["f/a"],
      ran: "f/a",
      isAffected: true,
      gains: [],
      loses: [],
      keeps: [],
      objects,
    })),
  });

test("a long comment fits, keeps every removal and warning, and counts what it left out", () => {
  const many = Array.from({ length: 3000 }, (_, n) => changed(`ConfigMap a/c${n}`, "é".repeat(50), n));
  const comment = commentOn(many, [{ object: "Namespace last", change: "deleted", by: [] }]);
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(comment).toContain("| Namespace last | **deleted** |");
  expect(comment).toContain("The last warning.");
  expect(comment).toContain(`changes to objects (${3000 - comment.split("| data.a |").length + 1})`);
});

test("a user's text makes no markup", () => {
  const comment = commentOn([changed("ConfigMap a/b", undefined, "</details>|\n# [x](https://x.example) `y`")]);
  expect(comment).toContain('| *unset* | "&lt;/details&gt;\\|\\\\n\\# \\[x\\](https\\://x.example) \\`y\\`" |');
});

test("long values are shown from where they differ", () => {
  const text = (word: string) => `${"a".repeat(5000)}${word}${"z".repeat(5000)}`;
  expect(commentOn([changed("ConfigMap a/b", text("old"), text("new"))])).toMatch(/\| …a+oldz+… \| …a+newz+… \|/);
});

test("a secret's digest is not shown, wherever in a value it lies", () => {
  const comment = commentOn([changed("ConfigMap a/b", undefined, { token: hashSecret("tr0ub4dor-and-3") })]);
  expect(comment).toContain("hidden");
  expect(comment).not.toMatch(/[0-9a-f]{16}"/);
});
