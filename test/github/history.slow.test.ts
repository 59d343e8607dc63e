import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../../harness/util/package-root.ts";
import { tempFolder } from "../support/temp.ts";

const artifact = (id: number, created_at: string, run = {}, expired = false) => ({
  ...{ expired, created_at },
  workflow_run: { id, head_branch: "main", repository_id: 1, head_repository_id: 1, ...run },
});

/** Runs the script as night 100, with a stand-in for `gh` whose artifacts are the folders under `artifacts/`. */
async function night(files: string[], artifacts: object[] | "unreachable") {
  const cwd = tempFolder();
  for (const file of [...files, "bin/gh"]) mkdirSync(dirname(join(cwd, file)), { recursive: true });
  for (const file of files) writeFileSync(join(cwd, file), "");
  if (artifacts !== "unreachable") writeFileSync(join(cwd, "listing"), JSON.stringify({ artifacts }));
  const gh = '#!/bin/sh\nif [ "$1" = api ]; then cat listing; else cp -r "artifacts/$3/." "$9"; fi\n';
  writeFileSync(join(cwd, "bin/gh"), gh, { mode: 0o755 });
  const env = {
    PATH: `${join(cwd, "bin")}:${process.env.PATH}`,
    ...{ GITHUB_REPOSITORY: "owner/name", GITHUB_REF_NAME: "main", GITHUB_RUN_ID: "100" },
  };
  const { exitCode } = await execa(packagePath(".github/keep-history.sh"), ["tonight", "history"], {
    cwd,
    env,
    reject: false,
  });
  const history = join(cwd, "history");
  const kept = existsSync(history) ? readdirSync(history, { recursive: true, encoding: "utf8" }) : [];
  return { exitCode, kept: kept.filter((file) => /\.\w+$/.test(file)).sort() };
}

describe.runIf(process.platform === "linux")("the nightly history", () => {
  test("begins with every run of tonight, with or without its receipt, and no node logs", async () => {
    const runs = ["a/1/evidence/plan.json", "a/1/receipt.yaml", "a/2/evidence/plan.json"];
    const files = [...runs.map((file) => `tonight/receipts-x/${file}`), "tonight/receipts-x/kind-logs/node.log"];
    expect(await night(files, [])).toEqual({ exitCode: 0, kept: runs.map((file) => `100/${file}`) });
  });

  test("goes on from this branch's newest artifact, and keeps 14 nights", async () => {
    const earlier = Array.from({ length: 14 }, (_, index) => `${86 + index}/a/1/receipt.yaml`);
    const { exitCode, kept } = await night(
      [...earlier.map((file) => `artifacts/99/${file}`), "tonight/x/a/3/evidence/plan.json"],
      [
        artifact(98, "2027-01-01"),
        artifact(99, "2027-01-02"),
        artifact(1, "2027-01-03", { head_branch: "topic" }),
        artifact(2, "2027-01-03", { head_repository_id: 2 }),
        artifact(3, "2027-01-03", {}, true),
      ],
    );
    expect({ exitCode, kept }).toEqual({ exitCode: 0, kept: ["100/a/3/evidence/plan.json", ...earlier.slice(1)] });
  });

  test("is not begun anew because GitHub did not answer", async () => {
    expect(await night(["tonight/x/a/3/evidence/plan.json"], "unreachable")).toEqual({ exitCode: 1, kept: [] });
  });
});

test("the index waits for every job that publishes receipts, whatever its result", () => {
  const { jobs } = parse(readFileSync(packagePath(".github/workflows/nightly.yml"), "utf8"));
  const publishing = Object.keys(jobs).filter((job) => jobs[job].steps.some(({ uses }) => uses?.endsWith("/publish")));
  expect(jobs.index.needs).toEqual(publishing);
  expect(jobs.index.if).toContain("!cancelled()");
});
