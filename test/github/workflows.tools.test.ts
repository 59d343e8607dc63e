import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { programPath } from "../support/programs.ts";

test("actionlint accepts the workflows, and would refuse a broken one", async () => {
  const lint = execa({ cwd: packagePath(""), reject: false });
  const actionlint = await programPath("actionlint");
  const workflows = readdirSync(packagePath(".github/workflows")).map((file) => join(".github/workflows", file));
  expect(await lint(actionlint, workflows)).toMatchObject({ exitCode: 0, stdout: "" });

  const input = readFileSync(packagePath(".github/workflows/nightly.yml"), "utf8").replace("needs: smoke", "needs: x");
  expect((await lint(actionlint, ["-"], { input })).stdout).toContain('needs job "x" which does not exist');
});
