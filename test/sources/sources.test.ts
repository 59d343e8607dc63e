import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describe, expect } from "vitest";
import { summaryOfRefusal } from "../../harness/cli/run-result.ts";
import { findLockFile, readPins } from "../../harness/sources/lock-file.ts";
import { refuseUnusedOverrides } from "../../harness/sources/overrides.ts";
import { digestOf } from "../../harness/util/digest.ts";
import { changed, digestOfChart, HEAD, inputError, one, test, two } from "./fixture.ts";

describe("lock", () => {
  test("pins charts and files, which are then had offline", async ({ t }) => {
    t.origin.files.set("/install.yaml", "kind: List");
    const requests = [
      t.request(),
      t.request("2.0.0"),
      { kind: "file", name: "f", url: `${t.origin.url}/install.yaml` },
    ];
    const digests = [await digestOfChart(one), await digestOfChart(two), digestOf("kind: List")];
    const again = t.request("1.0.0", `${t.origin.repository}/`);
    expect(await t.lock([...requests, again])).toMatchObject(digests.map((digest) => ({ digest, status: "added" })));
    expect(await t.lock()).toMatchObject([{ status: "unchanged" }]);
    await t.origin.stop();
    const fetched = await t.fetch({}, requests);
    expect(fetched).toMatchObject(digests.map((digest) => ({ digest, locked: true })));
    expect(digestOf(await readFile(fetched[1].path))).toBe(digests[1]);
    expect(await t.lock()).toMatchObject([{ status: "cached" }]);
    await expect(t.lock([t.request()], true)).rejects.toThrow("Cannot reach");
  });

  test("changed bytes are pinned only with --update", async ({ t }) => {
    await t.lock();
    const before = await readFile(t.lockFile, "utf8");
    await t.origin.publish([changed, two]);
    await expect(t.lock([t.request(), t.request("2.0.0")])).rejects.toMatchObject(inputError("lock --update"));
    expect(await readFile(t.lockFile, "utf8")).toBe(before);
    const digest = await digestOfChart(changed);
    expect(await t.lock([t.request()], true)).toMatchObject([{ status: "updated", digest }]);
    expect(await readFile(t.lockFile, "utf8")).toBe(before.replace(await digestOfChart(one), digest));
  });

  test("keeps other entries, comments, line ends and a link", async ({ t }) => {
    const other = `  # ours\n  - name: x\n    url: https://files.test/x # why\n    digest: ${digestOf("x")}\n`;
    const before = `# top\n${HEAD}sources:\n${other}`.replaceAll("\n", "\r\n");
    const target = join(t.folder, "real.yaml");
    await writeFile(target, `\uFEFF${before}`);
    await symlink(target, t.lockFile);
    await Promise.all([t.lock(), t.lock([t.request("2.0.0")])]);
    expect((await readFile(target, "utf8")).slice(0, before.length)).toBe(before);
    expect(await t.fetch({}, [t.request(), t.request("2.0.0")])).toHaveLength(2);
    expect((await readdir(t.folder)).sort()).toEqual(["cache", "real.yaml", "source-lock.yaml"]);
  });

  test.for(["", "# only this\n", "---\n", HEAD, `${HEAD}sources:\n`, `${HEAD}sources: []\n---\n`, `---\n---\n${HEAD}`])(
    "adds to a lock that reads %j",
    async (text, { t }) => {
      await writeFile(t.lockFile, text);
      await t.lock();
      expect(await t.fetch()).toMatchObject([{ locked: true }]);
    },
  );

  test("pins nothing that is absent or damaged", async ({ t }) => {
    await expect(t.lock([t.request("3.0.0")])).rejects.toMatchObject(inputError("1.0.0, v2.0.0"));
    await expect(t.lock([t.request("1.0.0", t.origin.url)])).rejects.toMatchObject(inputError("answered 404"));
    t.origin.files.set("/charts/files/app-1.0.0.tgz", "<html>");
    await expect(t.lock()).rejects.toThrow("the download is no chart");
    t.origin.files.set("/charts/index.yaml", "<html>");
    await expect(t.lock()).rejects.toMatchObject(inputError("is not a Helm repository's index"));
    await expect(t.lock([t.request("1.0.0", `http://me:hunter2@${t.origin.host}`)])).rejects.toThrow(
      /^(?!.*hunter2).*login/,
    );
    expect(existsSync(t.lockFile)).toBe(false);
  });

  test("a lock's mistakes come with their line", async ({ t }) => {
    const entry = (digest) => `  - {name: x, url: "https://files.test/x", digest: "${digest}"}\n`;
    await writeFile(t.lockFile, `${HEAD}sources:\n${entry("sha256:../x")}`);
    await expect(t.fetch()).rejects.toMatchObject(inputError("source-lock.yaml:4: sources[0].digest"));
    await writeFile(t.lockFile, `${HEAD}sources:\n${entry(digestOf("a"))}${entry(digestOf("b"))}`);
    await expect(t.fetch()).rejects.toThrow(/source-lock.yaml:5: .* is pinned twice/);
  });

  test("lies beside the scenario, unless only the manifests have one", async ({ t }) => {
    const scenario = join(t.folder, "scenarios/a.yaml");
    const [beside, shared] = ["scenarios", "manifests"].map((name) => join(t.folder, name, "source-lock.yaml"));
    expect(findLockFile(scenario)).toBe(beside);
    for (const file of [shared, beside]) {
      await mkdir(dirname(file));
      await writeFile(file, "");
      expect(findLockFile(scenario)).toBe(file);
    }
  });

  test("a provider's file falls back to the shipped lock, by its URL", ({ t }) => {
    const url = "https://raw.githubusercontent.com/projectsveltos/sveltos/v1.12.0/manifest/manifest.yaml";
    const pinOf = readPins(t.lockFile);
    expect(pinOf({ kind: "file", name: "sveltos", url })?.digest).toMatch(/^sha256:7ce065d8/);
    expect(pinOf({ kind: "file", name: "sveltos", url: url.replace("12", "13") })).toBeUndefined();
  });
});

describe("fetch", () => {
  test("an unpinned source is refused before any request", async ({ t }) => {
    await t.lock();
    await t.emptyCache();
    t.origin.requests.length = 0;
    await expect(t.fetch({}, [t.request(), t.request("2.0.0")])).rejects.toMatchObject(inputError("`fleetproof lock`"));
    expect(t.origin.requests).toEqual([]);
  });

  test("a source that cannot be downloaded is skipped on request, and a changed one never", async ({ t }) => {
    const outcomes = async () => {
      const error = await t.fetch().catch((thrown) => thrown);
      return [false, true].map((skip) => summaryOfRefusal("a.yaml", error, skip).status);
    };
    await t.lock();
    await t.emptyCache();
    await t.origin.publish([changed]);
    expect(await outcomes()).toEqual([2, 2]);
    await t.origin.stop();
    expect(await outcomes()).toEqual([3, undefined]);
  });

  test("a mismatch stops the run, in the cache or at the origin", async ({ t }) => {
    await t.lock();
    await writeFile((await t.fetch())[0].path, "changed");
    await expect(t.fetch()).rejects.toThrow("was changed");
    expect(await t.fetch()).toMatchObject([{ digest: await digestOfChart(one) }]);
    await t.emptyCache();
    await t.origin.publish([changed]);
    await expect(t.fetch()).rejects.toThrow(/source-lock.yaml:\d+: Digest mismatch/);
  });

  test("--source takes a tarball or a folder, which is never the locked one", async ({ t }) => {
    await t.lock();
    const chartFolder = join(t.folder, "my chart");
    await mkdir(join(chartFolder, "templates"), { recursive: true });
    for (const [path, text] of Object.entries(changed.files)) await writeFile(join(chartFolder, path), text);
    for (const app of [chartFolder, await t.save(changed)]) {
      const [source] = await t.fetch({ overrides: { app } });
      expect(source).toMatchObject({ locked: false, digest: await digestOfChart(changed) });
      expect(source.url).not.toContain(t.folder);
    }
  });

  test("--source stands in for its own version only", async ({ t }) => {
    await t.lock();
    const both = [t.request(), t.request("2.0.0")];
    const app = await t.save(two);
    expect(await t.fetch({ overrides: { app } }, both)).toMatchObject([{ locked: true }, { locked: false }]);
    const overrides = { "app@1.0.0": await t.save(one), "app@2.0.0": app };
    expect(await t.fetch({ overrides }, both)).toMatchObject([{ locked: false }, { locked: false }]);
    await expect(t.fetch({ overrides: { app } })).rejects.toMatchObject(inputError("the scenario needs app 1.0.0"));
  });

  test("a wrong --source is bad input", async ({ t }) => {
    await t.lock();
    await expect(t.fetch({ overrides: { app: t.lockFile } })).rejects.toMatchObject(inputError("not a packaged chart"));
    await expect(t.fetch({ overrides: { app: "absent" } })).rejects.toMatchObject(inputError("no such file"));
    const requests = (await t.fetch()).map(({ request }) => request);
    const refusal = async () => refuseUnusedOverrides(requests, { ap: "x" });
    await expect(refusal()).rejects.toMatchObject(inputError("sources are: app"));
    expect(await t.fetch({ overrides: { ap: "x" } })).toMatchObject([{ locked: true }]);
  });

  test("a receipt's digests replace the lock", async ({ t }) => {
    await t.lock();
    const pinned = await t.fetch();
    await writeFile(t.lockFile, "not a lock");
    await t.emptyCache();
    expect(await t.fetch({ pinned })).toEqual(pinned);
    const overrides = { app: await t.save(changed) };
    await expect(t.fetch({ pinned, overrides })).rejects.toMatchObject(inputError("the receipt's run used"));
    const copied = await t.fetch({ overrides, lockFile: join(t.folder, "none.yaml") });
    await t.emptyCache();
    await expect(t.fetch({ pinned: copied })).rejects.toMatchObject(inputError("--source app=PATH"));
    expect(await t.fetch({ pinned: copied, overrides })).toEqual(copied);
    await expect(t.fetch({ pinned: [] })).rejects.toMatchObject(inputError("The receipt has no digest"));
  });
});
