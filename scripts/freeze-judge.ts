// npm run freeze-judge -- COMMIT: keeps that commit's judge, so that the receipts it wrote can always be verified.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { releasedJudgeFile } from "../harness/receipt/judges.ts";
import { digestOf } from "../harness/util/digest.ts";
import { messageOf } from "../harness/util/errors.ts";
import { packagePath } from "../harness/util/package-root.ts";

const ENTRY = `
  export { checkCoherence } from "./harness/receipt/coherence.ts";
  export { deriveReceipt } from "./harness/receipt/derive.ts";`;

function freeze(revision: string | undefined): string {
  if (!revision) throw new Error("usage: npm run freeze-judge -- COMMIT");
  const commit = git("rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`).toString().trim();
  const version = Number(
    /\d+$/m.exec(git("grep", "-hoE", "const JUDGE_VERSION = [0-9]+", commit, "harness").toString()),
  );
  const heading = `// Judge ${version}, generated from commit ${commit} by \`npm run freeze-judge\`. Never edit it.`;
  const text = `${heading}\n${bundle(commit)}`;
  const file = releasedJudgeFile(version);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { flag: "wx" });
  return `Wrote ${file}. Pin ${digestOf(text)} in test/receipt/released.test.ts, and set JUDGE_VERSION to ${version + 1}.`;
}

function bundle(commit: string): string {
  const checkout = mkdtempSync(join(tmpdir(), "fleetproof-judge-"));
  try {
    execFileSync("tar", ["-x", "-C", checkout], { input: git("archive", commit, "harness") });
    copyFileSync(packagePath("scripts/canonicalize.ts"), join(checkout, "canonicalize.ts"));
    const { outputFiles, metafile } = buildSync({
      stdin: { contents: ENTRY, resolveDir: checkout },
      absWorkingDir: checkout,
      bundle: true,
      format: "esm",
      target: "node20.19",
      packages: "external",
      alias: { canonicalize: "./canonicalize.ts" },
      platform: "node",
      metafile: true,
      write: false,
    });
    const imports = Object.values(metafile.outputs).flatMap((output) => output.imports.map(({ path }) => path));
    const refused = [...new Set(imports.filter((path) => !path.startsWith("node:")))];
    if (refused.length > 0) throw new Error(`the judge imports ${refused.join(", ")}, which an upgrade could change`);
    return outputFiles.map(({ text }) => text).join("");
  } finally {
    rmSync(checkout, { recursive: true });
  }
}

function git(...args: string[]): Buffer {
  return execFileSync("git", args, { cwd: packagePath("."), maxBuffer: Number.POSITIVE_INFINITY, stdio: "pipe" });
}

try {
  console.log(freeze(process.argv[2]));
} catch (error) {
  console.error(`No judge was frozen: ${messageOf(error)}`);
  process.exitCode = 1;
}
