import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { shellWord } from "../../harness/cli/print.ts";
import { packagePath } from "../../harness/util/package-root.ts";
import { MAIN } from "../support/run.ts";
import { tempFolder } from "../support/temp.ts";
import { codeBlocks } from "./pages.ts";

const END_OF_BLOCK = "-- end of block --";

/** Each `sh` block, with the lines of the `text` block that follows it. */
function examples(): { commands: string; shown: string[] }[] {
  const blocks = codeBlocks(readFileSync(packagePath("docs/tutorial.md"), "utf8"));
  return blocks.flatMap(({ language, code }, index) => {
    const next = blocks[index + 1];
    return language === "sh" ? [{ commands: code, shown: next?.language === "text" ? next.code.split("\n") : [] }] : [];
  });
}

function patternOf(line: string): RegExp {
  const parts = line.split("…").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "m");
}

test("the tutorial's commands work in one shell, and print what it shows", async () => {
  const folder = tempFolder();
  const launcher = `#!/bin/sh\nexec ${[process.execPath, ...MAIN].map(shellWord).join(" ")} "$@"\n`;
  writeFileSync(join(folder, "fleetproof"), launcher, { mode: 0o755 });
  writeFileSync(join(folder, "gitconfig"), "[user]\nname = test\nemail = test@example.com\n");
  const env = {
    PATH: [folder, process.env.PATH].join(delimiter),
    TMPDIR: folder,
    GIT_CONFIG_GLOBAL: join(folder, "gitconfig"),
    GITHUB_STEP_SUMMARY: undefined,
  };

  const steps = examples();
  const script = ["exec 2>&1", ...steps.map(({ commands }) => `${commands}\necho '${END_OF_BLOCK}'`)].join("\n");
  const { stdout, exitCode } = await execa("bash", ["-euc", script], { cwd: packagePath(""), env, reject: false });
  expect(exitCode, stdout).toBe(0);

  const outputs = stdout.split(END_OF_BLOCK);
  expect(steps.filter(({ shown }) => shown.length > 0).length).toBeGreaterThan(4);
  for (const [index, { shown }] of steps.entries())
    for (const line of shown) expect.soft(outputs[index]).toMatch(patternOf(line));
});
