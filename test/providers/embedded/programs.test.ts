import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { identify } from "../../../harness/host/identity.ts";
import { ownScript } from "../../../harness/host/own-script.ts";
import { exactKubernetesVersion } from "../../../harness/host/programs/pins.ts";
import { program } from "../../../harness/host/programs/program.ts";
import { embeddedProvider } from "../../../harness/providers/embedded/provider.ts";
import { digestOf } from "../../../harness/util/digest.ts";
import { InputError, RigError } from "../../../harness/util/errors.ts";
import { PATIENTLY, sandbox } from "../../host/sandbox.ts";
import { fleetNeeds } from "../../support/fleet.ts";

// Writes half of a program, waits while the file `hold` exists, and writes the rest.
const FAKE_INSTALLER = `#!/bin/sh
PATH=/usr/bin:/bin
here=$(dirname "$0")
[ -e "$here/fail" ] && { echo "no route to the channel"; exit 1; }
mkdir -p "$4/bin"
echo first > "$4/bin/etcd"
chmod +x "$4/bin/etcd"
echo "$$ $*" >> "$here/calls"
while [ -e "$here/hold" ]; do sleep 0.05; done
echo second >> "$4/bin/etcd"
`;

async function machine(installer?: string) {
  const bin = join(await sandbox(), "bin");
  mkdirSync(bin);
  for (const [name, value] of Object.entries({ PATH: bin, MAMBA_EXE: "", CONDA_EXE: "" })) vi.stubEnv(name, value);
  if (installer) writeFileSync(join(bin, installer), FAKE_INSTALLER, { mode: 0o755 });
  const file = (name: string) => join(bin, name);
  const calls = () => (existsSync(file("calls")) ? readFileSync(file("calls"), "utf8").trim().split("\n") : []);
  const lines: string[] = [];
  const etcd = (signal = new AbortController().signal) =>
    program("etcd", { progress: (line) => lines.push(line), signal });
  return { file, calls, lines, etcd };
}

const WHOLE = { digest: digestOf("first\nsecond\n") };

test.each(["micromamba", "mamba", "conda"])("%s installs a pin from conda-forge, and only once", async (installer) => {
  const { file, calls, etcd } = await machine(installer);
  const installed = await etcd();
  expect(installed).toMatchObject(WHOLE);
  expect(calls()).toEqual([
    expect.stringContaining(`--override-channels --channel conda-forge etcd==${installed.version}`),
  ]);
  rmSync(file(installer));
  expect(await etcd()).toEqual(installed);
});

test("a second first run waits for the first, and installs nothing", async () => {
  const { file, calls, lines, etcd } = await machine("micromamba");
  writeFileSync(file("hold"), "");
  const both = Promise.all([etcd(), etcd()]);
  await expect.poll(() => lines.join(), PATIENTLY).toContain("Waiting for another run");
  rmSync(file("hold"));
  expect(await both).toMatchObject([WHOLE, WHOLE]);
  expect(calls()).toHaveLength(1);
});

test("kill -9 during an install ends the installer, and leaves a usable cache", async () => {
  const { file, calls, etcd } = await machine("micromamba");
  writeFileSync(file("hold"), "");
  const helper = new URL("../../support/programs.ts", import.meta.url);
  writeFileSync(file("first-run.mts"), `await (await import(${JSON.stringify(helper)})).programPath("etcd");`);
  const { command, args } = ownScript(helper);
  const firstRun = execa(command, [...args.slice(0, -1), file("first-run.mts")], { reject: false });
  onTestFinished(() => void firstRun.kill("SIGKILL"));
  await expect.poll(calls, PATIENTLY).toHaveLength(1);
  firstRun.kill("SIGKILL");
  await expect.poll(() => identify(Number.parseInt(calls()[0], 10)), PATIENTLY).toBeUndefined();

  rmSync(file("hold"));
  const installed = await etcd();
  expect(installed).toMatchObject(WHOLE);
  const store = dirname(dirname(dirname(installed.path)));
  expect(readdirSync(store).filter((name) => name.includes("@"))).toHaveLength(1);
});

test("an abort, a failed install and a damaged program are each followed by a good install", async () => {
  const { file, calls, etcd } = await machine("micromamba");
  writeFileSync(file("hold"), "");
  const interrupt = new AbortController();
  const interrupted = etcd(interrupt.signal);
  await expect.poll(calls, PATIENTLY).toHaveLength(1);
  interrupt.abort(new Error("Ctrl-C"));
  await expect(interrupted).rejects.toThrow("Ctrl-C");
  rmSync(file("hold"));

  writeFileSync(file("fail"), "");
  await expect(etcd()).rejects.toThrow("no route to the channel");
  rmSync(file("fail"));

  writeFileSync((await etcd()).path, "damaged");
  expect(readFileSync((await etcd()).path, "utf8")).toBe("first\nsecond\n");
});

describe.runIf(process.platform === "linux")("before anything starts", () => {
  const prepare = (needs = {}, options = {}) =>
    embeddedProvider.prepare(fleetNeeds(needs), options, () => undefined, new AbortController().signal);

  test("with no package manager, the run and the doctor say how to get one", async () => {
    await machine();
    await expect(prepare()).rejects.toThrow(RigError);
    await expect(prepare()).rejects.toThrow("Install micromamba");
    const unmet = (await embeddedProvider.diagnose({})).filter(({ met, need }) => !met && need !== "Memory");
    expect(unmet.map(({ remedy }) => remedy)).toEqual(Array(2).fill(expect.stringContaining("Install micromamba")));
    expect(existsSync(String(process.env.FLEETPROOF_STATE))).toBe(false);
  });

  test("the doctor names a cached program that is not executable", async () => {
    const { path } = await (await machine("micromamba")).etcd();
    const unmet = async () =>
      (await embeddedProvider.diagnose({})).filter(({ met, need }) => !met && need !== "Memory");
    expect(await unmet()).toEqual([]);
    chmodSync(path, 0o644);
    expect(await unmet()).toMatchObject([{ detail: `not executable: ${path}` }]);
  });

  test("an unknown component, a missing or misplaced one and an unpinned Kubernetes are bad input", async () => {
    const { file } = await machine();
    await expect(prepare({}, { components: { agent: "/bin/sh" } })).rejects.toThrow(InputError);
    await expect(prepare({}, { components: { classifier: file("absent") } })).rejects.toThrow(InputError);
    await expect(
      prepare({ capabilities: ["agents-in-management"] }, { components: { "drift-detection-manager": "/bin/sh" } }),
    ).rejects.toThrow("only for managed clusters");
    await expect(prepare({ clusters: [{ name: "a", kubernetesVersion: "1.3" }] })).rejects.toThrow(InputError);
  });
});

test("a Kubernetes version may leave out its patch, but may not name another", () => {
  expect(["1.33", "v1.33", "1.33.4", "v1.33.4"].map(exactKubernetesVersion)).toEqual(Array(4).fill("1.33.4"));
  expect(() => exactKubernetesVersion("1.33.1")).toThrow("Use one of 1.32.3, 1.33.4, 1.34.3");
});
