// npm run freeze-judge -- COMMIT: keeps that commit's judge, so that the receipts it wrote can always be verified.
import { execFileSync } from "node:child_process";
import {
  constants,
  copyFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type PluginBuild } from "esbuild";
import { compareReceipts } from "../harness/receipt/compare.ts";
import { type Judge, releasedJudgeFile } from "../harness/receipt/judges.ts";
import { RECEIPT_FILE } from "../harness/receipt/layout.ts";
import { readEvidence } from "../harness/receipt/read/evidence.ts";
import { readStoredReceipt } from "../harness/receipt/read/stored.ts";
import { digestOf } from "../harness/util/digest.ts";
import { messageOf } from "../harness/util/errors.ts";
import { packagePath } from "../harness/util/package-root.ts";

const ENTRY = `
  export { checkCoherence } from "./harness/receipt/coherence.ts";
  export { deriveReceipt } from "./harness/receipt/derive.ts";`;
const NO_PACKAGE = "no-package.cts";

async function freeze(revision: string | undefined, checkout: string): Promise<string> {
  if (!revision) throw new Error("usage: npm run freeze-judge -- COMMIT");
  const commit = String(git("rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`)).trim();
  const version = Number(/\d+$/m.exec(String(git("grep", "-hoE", "const JUDGE_VERSION = [0-9]+", commit, "harness"))));
  execFileSync("tar", ["-x", "-C", checkout], { input: git("archive", commit, "harness", "runs") });

  const heading = `// Judge ${version}, generated from commit ${commit} by \`npm run freeze-judge\`. Never edit it.`;
  const text = `${heading}\n${await bundle(checkout)}`;
  const [draft, file] = [join(checkout, "judge.mjs"), releasedJudgeFile(version)];
  writeFileSync(draft, text);
  tryOnRuns((await import(pathToFileURL(draft).href)) as Judge, version, join(checkout, "runs"));
  copyFileSync(draft, file, constants.COPYFILE_EXCL);
  return `Wrote ${file}. Pin ${digestOf(text)} in test/receipt/released.test.ts, and set JUDGE_VERSION to ${version + 1}.`;
}

async function bundle(checkout: string): Promise<string> {
  cpSync(packagePath("scripts"), checkout, { recursive: true });
  const setup = (bundler: PluginBuild): void =>
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      isBuiltin(path) ? undefined : { path: join(checkout, path === "canonicalize" ? "canonicalize.ts" : NO_PACKAGE) },
    );
  const { outputFiles, metafile } = await build({
    stdin: { contents: ENTRY, resolveDir: checkout },
    absWorkingDir: checkout,
    bundle: true,
    format: "esm",
    target: "node20.19",
    platform: "node",
    plugins: [{ name: "no-packages", setup }],
    metafile: true,
    write: false,
  });
  const footer = NO_PACKAGE in metafile.inputs ? "var judgeIsLoaded = true;\n" : "";
  return outputFiles.map(({ text }) => text).join("") + footer;
}

/** The bundle must judge every run of its commit, and give again the receipts that it wrote. */
function tryOnRuns(judge: Judge, version: number, runs: string): void {
  for (const path of readdirSync(runs, { recursive: true, encoding: "utf8" })) {
    if (basename(path) !== RECEIPT_FILE) continue;
    const evidence = readEvidence(join(runs, dirname(path)));
    judge.checkCoherence(evidence);
    const receipt = judge.deriveReceipt(evidence.plan, evidence.records, evidence.digests);
    if (receipt.run.judge === version) compareReceipts(readStoredReceipt(join(runs, path)), receipt);
  }
}

function git(...args: string[]): Buffer {
  return execFileSync("git", args, { cwd: packagePath("."), maxBuffer: Number.POSITIVE_INFINITY, stdio: "pipe" });
}

const checkout = realpathSync(mkdtempSync(join(tmpdir(), "fleetproof-judge-")));
try {
  console.log(await freeze(process.argv[2], checkout));
} catch (error) {
  console.error(`No judge was frozen: ${messageOf(error)}`);
  process.exitCode = 1;
} finally {
  rmSync(checkout, { recursive: true });
}
