import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { receiptFilesIn } from "../../harness/receipt/read/find.ts";
import { verifyReceipt } from "../../harness/receipt/verify.ts";
import { InputError } from "../../harness/util/errors.ts";
import { tempFolder } from "../support/temp.ts";

function folderWith(...runs: string[]): string {
  const root = tempFolder();
  for (const run of runs) cpSync("test/fixtures/released/0.1.0", join(root, run), { recursive: true });
  return root;
}

const found = (root: string, ...paths: string[]): string[] =>
  receiptFilesIn(paths.map((path) => join(root, path))).map((file) => relative(root, file));

describe("finding receipts", () => {
  it("searches a folder at any depth, in order, but not its packages", () => {
    const root = folderWith("b/1", "a/deep/er/2", "c", "c/runs/again", "node_modules/x");
    expect(found(root, ".")).toEqual(
      ["a/deep/er/2", "b/1", "c", "c/runs/again"].map((run) => join(run, "receipt.yaml")),
    );
  });

  it("takes a run's directory with the runs beneath it, and a receipt alone", () => {
    const root = folderWith("c", "c/runs/again");
    expect(found(root, "c")).toEqual(["c/receipt.yaml", "c/runs/again/receipt.yaml"]);
    expect(found(root, "c/receipt.yaml")).toEqual(["c/receipt.yaml"]);
  });

  it("gives each receipt once, by its own path, through links and loops", () => {
    const root = folderWith("runs/z/1", "elsewhere/2");
    symlinkSync("z/1", join(root, "runs/latest"));
    symlinkSync("..", join(root, "runs/z/up"));
    symlinkSync("self", join(root, "runs/self"));
    symlinkSync("gone", join(root, "runs/dangling"));
    symlinkSync("../elsewhere", join(root, "runs/more"));
    expect(found(root, "runs", "runs/latest", "runs/z/1/receipt.yaml", "elsewhere")).toEqual([
      "runs/more/2/receipt.yaml",
      "runs/z/1/receipt.yaml",
    ]);
  });

  it("lists a run that lost its receipt, which is then not sound", () => {
    const root = folderWith("a/1", "a/2");
    rmSync(join(root, "a/2/receipt.yaml"));
    expect(receiptFilesIn([root]).map((file) => verifyReceipt(file))).toMatchObject([
      { consistent: true },
      { consistent: false, problems: [expect.stringMatching(/a\/2\/receipt\.yaml: is missing/)] },
    ]);
  });

  it("refuses a folder with no run, even beside one that has some, and a path that is missing", () => {
    const root = folderWith("full/1");
    mkdirSync(join(root, "empty/evidence"), { recursive: true });
    writeFileSync(join(root, "empty/notes.txt"), "");
    expect(() => found(root, "full", "empty")).toThrow(/empty: holds no receipt, at any depth/);
    expect(() => found(root, "absent")).toThrow(InputError);
    expect(() => receiptFilesIn([""])).toThrow(InputError);
  });
});
