import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { programPath } from "../support/programs.ts";
import { tempFolder } from "../support/temp.ts";

const MAIN_JOB = "node_modules/fleetproof/scenarios/pilot-then-widen.yaml";
const { devDependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

/** The working tree as a clone has it, with nothing built. */
function copyOfProject(): string {
  const copy = tempFolder();
  const leftOut = ["node_modules", "dist", "runs", ".git"];
  cpSync(packagePath(""), copy, {
    recursive: true,
    filter: (path) => !leftOut.includes(relative(packagePath(""), path)),
  });
  return copy;
}

/** An empty folder with these packages, and a state folder of its own, so that `clean` ends no other fleet. */
async function projectWith(packages: string[]) {
  const cwd = join(tempFolder(), "my project");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
  // npm and vitest pass on settings that belong to this checkout.
  const inherited = Object.keys(process.env).filter((name) =>
    /^(npm_(package|lifecycle|config_local)|VITEST)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited.map((name) => [name, undefined])), FLEETPROOF_STATE: tempFolder() };
  const sh = execa({ cwd, env, preferLocal: true, localDir: cwd });
  await sh("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...packages]);
  return { cwd, sh, write: (name: string, text: string) => writeFileSync(join(cwd, name), text) };
}

test.concurrent("from a tarball: the main job, a kept fleet, clean, init, the API and its types", async () => {
  const source = copyOfProject();
  symlinkSync(packagePath("node_modules"), join(source, "node_modules"));
  await execa("npm", ["pack"], { cwd: source });
  const tarball = readdirSync(source).find((name) => name.endsWith(".tgz"));
  const { cwd, sh, write } = await projectWith([join(source, tarball)]);
  expect(existsSync(join(cwd, "node_modules/vitest"))).toBe(false);

  const PATH = [dirname(await programPath("kubectl")), process.env.PATH].join(delimiter);
  const paste = (line: string) => sh({ shell: true, env: { PATH }, reject: false })(line);
  const { stdout, exitCode, stderr } = await sh({ reject: false })("fleetproof", ["run", MAIN_JOB, "--keep"]);
  const kubectl = /kubectl .* # pilot$/m.exec(stdout)?.[0];
  try {
    expect(exitCode, stderr).toBe(0);
    expect((await paste(kubectl)).stdout).toMatch(/^addon +Active/m);
  } finally {
    expect((await sh`fleetproof clean`).stdout).toMatch(/^Removed run .* processes/);
  }
  expect((await paste(kubectl)).exitCode).toBe(1);
  expect((await sh`fleetproof clean`).stdout).toBe("Nothing was left to remove.");

  await sh`fleetproof init node_modules/fleetproof/manifests/addon/staging.yaml --out mine.yaml`;
  expect(readFileSync(join(cwd, "mine.yaml"), "utf8")).toContain("$schema=node_modules/fleetproof/schemas/scenario");
  await sh`fleetproof plan node_modules/fleetproof/scenarios/rollback-and-hold.ts`;

  write(
    "use.js",
    `import { defineScenario, plan, verify } from "fleetproof";
    const { claims } = await plan(${JSON.stringify(MAIN_JOB)});
    const { passed, receipt } = await verify(${JSON.stringify(/receipt: (.*)/.exec(stdout)[1])});
    console.log(passed, receipt?.claims.length === claims.length);
    // @ts-expect-error The types must be real ones, and not \`any\`.
    defineScenario({ apiVersion: "fleetproof/v1", kind: "Scenario", name: "a", clusters: [], steps: [{ rolout: {} }] });`,
  );
  expect((await sh`node use.js`).stdout).toBe("true true");
  const strictly = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "--target", "es2022", "use.js"];
  await sh(process.execPath, [packagePath("node_modules/typescript/bin/tsc"), ...strictly]);
});

test.concurrent("from a git URL: the main job, as vitest tests", async () => {
  const source = copyOfProject();
  const git = execa({ cwd: source });
  await git`git init --quiet`;
  await git`git add --all`;
  await git`git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit --quiet --message=copy`;
  const { sh, write } = await projectWith([`git+${pathToFileURL(source)}`, `vitest@${devDependencies.vitest}`]);

  write(
    "fleet.test.js",
    `import { describeScenario } from "fleetproof/vitest";\nawait describeScenario("${MAIN_JOB}");`,
  );
  const { numPassedTests, numTotalTests } = JSON.parse((await sh`vitest run --reporter=json`).stdout);
  const { claims } = JSON.parse((await sh`fleetproof plan ${MAIN_JOB} --json`).stdout);
  expect([numPassedTests, numTotalTests]).toEqual([claims.length + 1, claims.length + 1]);
  await sh({ shell: true })("fleetproof verify runs/pilot-then-widen/*");
});
