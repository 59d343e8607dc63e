import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../harness/util/package-root.ts";
import config from "../vitest.config.ts";

const read = (file: string) => readFileSync(packagePath(file), "utf8");

test("CI runs every project, and none twice", () => {
  const commands = `${JSON.parse(read("package.json")).scripts.test}\n${read(".ci/run")}`;
  expect(commands.match(/(?<=--project )\w+/g).sort()).toEqual(
    config.test.projects.map(({ test }) => test.name).sort(),
  );
});

test("a file that mocks a module, installs a program or starts a fleet has a suffix that says so", () => {
  const unit = readdirSync(packagePath("test"), { recursive: true, encoding: "utf8" }).filter((file) =>
    /^[^.]+\.test\.ts$/.test(file),
  );
  expect(unit).toContain("runs.test.ts");
  const needsMore = /\bvi\.(mock|doMock)\(|import \{[^}]*\b(programPath|startTestFleet|runScenario)\b/;
  expect(unit.filter((file) => needsMore.test(read(`test/${file}`)))).toEqual([]);
});
