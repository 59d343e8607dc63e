import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeRunDirectory, writing } from "../../harness/runner/run-directory.ts";
import { tempFolder } from "../support/temp.ts";

test("a full disk is a fault of the rig, with the folder and the cause", () => {
  const write = () => writing("runs/a", () => writeFileSync("/dev/full", "receipt"));
  expect(write).toThrow(
    expect.objectContaining({ name: "RigError", message: expect.stringMatching(/^runs\/a: .*ENOSPC/) }),
  );
});

test("a run never takes over an earlier one's folder", () => {
  const out = tempFolder();
  expect(makeRunDirectory(out, "a", "1")).toBe(join(out, "a", "1"));
  expect(() => makeRunDirectory(out, "a", "1")).toThrow("EEXIST");
});
