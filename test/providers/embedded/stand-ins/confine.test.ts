import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openInside, pathOfDescriptor } from "../../../../harness/providers/embedded/stand-ins/node-systems/confine.ts";

describe.runIf(process.platform === "linux")("a path on a node", () => {
  let base: string;
  let root: string;
  beforeAll(() => {
    base = realpathSync(mkdtempSync(join(tmpdir(), "confine ")));
    root = join(base, "a/b/c/d/e/f/node");
    mkdirSync(join(root, "etc"), { recursive: true });
    writeFileSync(join(root, "etc/file"), "");
    for (const [name, target] of Object.entries({ up: "../..", top: "/", out: base, loop: "loop" }))
      symlinkSync(target, join(root, name));
  });
  afterAll(() => rmSync(base, { recursive: true }));
  const where = (path, create?) => {
    const fd = openInside(root, path, create);
    if (fd === undefined) return undefined;
    const real = readlinkSync(pathOfDescriptor(fd));
    closeSync(fd);
    return real;
  };

  it("follows links and .. as if the node's folder were the root", () => {
    for (const path of ["/etc/file", "/../etc/./file", "/up/etc/file", "top/top/etc//file"])
      expect(where(path)).toBe(join(root, "etc/file"));
    expect(where("/etc/absent")).toBeUndefined();
    expect(where("/etc/file/below", "directory")).toBeUndefined();
    expect(() => where("/loop")).toThrow(/symbolic links/);
  });

  it("makes a file only in a folder that exists", () => {
    expect(where("/etc/new", "file")).toBe(join(root, "etc/new"));
    expect(where("/absent/new", "file")).toBeUndefined();
  });

  it("never leads outside, nor makes anything there", () => {
    const steps = fc.array(fc.constantFrom("..", ".", "", "etc", "up", "top", "out", "made"), { maxLength: 3 });
    fc.assert(
      fc.property(steps, (path) => {
        expect(`${where(path.join("/"), "directory")}/`.startsWith(`${root}/`)).toBe(true);
      }),
      { seed: 1, numRuns: 300 },
    );
    expect([readdirSync(base), readdirSync(join(root, ".."))]).toEqual([["a"], ["node"]]);
  });
});
