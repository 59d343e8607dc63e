import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { buildProgram } from "../../harness/cli/program.ts";
import { VERSION_NAMES } from "../../harness/sveltos/versions.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { tempFolder } from "../support/temp.ts";

const files = readdirSync(packagePath(".github"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".yml"))
  .map((file) => join(".github", file));

test("every outside action is pinned to a full version", () => {
  const used = files.flatMap((file) => readFileSync(packagePath(file), "utf8").match(/(?<=uses: )[^.].*/g) ?? []);
  expect(used.length).toBeGreaterThan(0);
  expect(used.filter((action) => !/@v\d+\.\d+\.\d+$/.test(action))).toEqual([]);
});

test("the nightly matrix finds each scenario but the large one, and marks the known faults", async () => {
  const cwd = tempFolder();
  for (const file of [
    "kyverno-fleet.yaml",
    "typed.ts",
    "README.md",
    "known-faults/stale.yaml",
    "known-faults/stale.fails",
    "large/big.yaml",
  ]) {
    mkdirSync(dirname(join(cwd, "scenarios", file)), { recursive: true });
    writeFileSync(join(cwd, "scenarios", file), "");
  }
  expect(JSON.parse((await execa(packagePath(".github/list-scenarios.sh"), { cwd })).stdout)).toEqual([
    { file: "scenarios/kyverno-fleet.yaml", name: "kyverno-fleet", knownFault: false },
    { file: "scenarios/typed.ts", name: "typed", knownFault: false },
    { file: "scenarios/known-faults/stale.yaml", name: "known-faults-stale", knownFault: true },
  ]);
});

test("the command line accepts each command of the workflows, and their scenarios exist", async () => {
  const text = files.map((file) => readFileSync(packagePath(file), "utf8")).join("\n");
  const commands =
    text
      .match(/(?<=npm run -s fleetproof -- )[^|>\n]+/g)
      ?.map((line) => line.trim().replace('"$SVELTOS"', "v1.14.0").split(" ")) ?? [];
  expect(new Set(commands.map(([name]) => name))).toEqual(new Set(["run", "lock", "diff", "falsify", "report"]));
  const parse = (words: string[]) => {
    const program = buildProgram(() => undefined);
    for (const command of program.commands) command.action(() => undefined).configureOutput({ writeErr() {} });
    return program.parseAsync(words, { from: "user" });
  };
  for (const words of commands) await parse(words);
  await expect(parse(["run", "--provider", "docker"])).rejects.toThrow("docker");
  const scenarios = commands.flat().filter((word) => word.startsWith("scenarios/"));
  expect(scenarios.filter((file) => !existsSync(packagePath(file)))).toEqual([]);
});

test("no shipped scenario is missing from the nightly workflow", async () => {
  const { stdout } = await execa(packagePath(".github/list-scenarios.sh"), { cwd: packagePath("") });
  const named = stdout + readFileSync(packagePath(".github/workflows/nightly.yml"), "utf8");
  const shipped = readdirSync(packagePath("scenarios"), { recursive: true, encoding: "utf8" })
    .map((file) => join("scenarios", file))
    .filter((file) => /\.(yaml|ts)$/.test(file) && /kind: "?Scenario/.test(readFileSync(packagePath(file), "utf8")));
  expect(shipped).toContain("scenarios/kyverno-fleet.yaml");
  expect(shipped.filter((file) => !named.includes(file))).toEqual([]);
});

test("the nightly workflow runs every version of Sveltos", () => {
  expect(readFileSync(packagePath(".github/workflows/nightly.yml"), "utf8")).toContain(
    `sveltos: [${VERSION_NAMES.join(", ")}]`,
  );
});
