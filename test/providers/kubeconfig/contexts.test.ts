import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { resolveContexts } from "../../../harness/providers/kubeconfig/contexts.ts";
import { kubeconfigProvider } from "../../../harness/providers/kubeconfig/provider.ts";
import { kubeconfigText } from "../../../harness/providers/shared/kubeconfig-text.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "contexts "));
  vi.stubEnv("HOME", folder);
  vi.stubEnv("KUBECONFIG", "");
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const withContexts = (...names: string[]) =>
  kubeconfigText(names.map((context) => ({ context, server: `https://${context}.invalid`, ca: "", token: "t" })));

test("the current context is never a default", async () => {
  const kubeconfig = write("config", withContexts("management", "pilot"));
  await expect(resolveContexts(["management", "pilot"], { kubeconfig, contexts: { pilot: "pilot" } })).rejects.toThrow(
    /no default context.*add --context management=CONTEXT$/,
  );
  expect(await kubeconfigProvider.diagnose({ kubeconfig })).toMatchObject([{ met: false }]);
});

test("the first file of KUBECONFIG that has a context gives it, and --kubeconfig overrides them", async () => {
  const [first, second] = [write("1", withContexts("a")), write("2", withContexts("a", "b"))];
  vi.stubEnv("KUBECONFIG", [join(folder, "absent"), first, "", second].join(delimiter));
  const files = async (options) =>
    [...(await resolveContexts(["x", "y"], { contexts: { x: "a", y: "b" }, ...options })).values()].map(
      ({ kubeconfig }) => kubeconfig,
    );
  expect(await files({})).toEqual([first, second]);
  expect(await files({ kubeconfig: second })).toEqual([second, second]);
});

test("a missing file, context or user, and a broken file, are bad input that quotes no credential", async () => {
  const refusal = (kubeconfig?: string) =>
    resolveContexts(["x"], { kubeconfig, contexts: { x: "a" } }).catch((error) => `${error.name}: ${error.message}`);
  expect(await refusal()).toContain(`InputError: There is no kubeconfig at ${folder}/.kube/config`);
  expect(await refusal(write("other", withContexts("b")))).toMatch(/^InputError: .*no context "a".*Contexts: b\.$/);
  const userless = JSON.stringify({ ...JSON.parse(withContexts("a")), users: [] });
  expect(await refusal(write("userless", userless))).toMatch(/^InputError: .*--flatten/);
  const broken = await refusal(write("broken", "users:\n- user: {token: hunter2\n  x: [}"));
  expect(broken).toMatch(/^InputError: .*not a readable kubeconfig/);
  expect(broken).not.toContain("hunter2");
});

test.each(["", "# none yet\n", "apiVersion: v1\nclusters: null\ncontexts: [{name: half}]\nusers: [{name: u}]"])(
  "a file of KUBECONFIG that holds %j is passed over",
  async (text) => {
    const kubeconfig = write("config", withContexts("a"));
    vi.stubEnv("KUBECONFIG", [write("empty", text), devNull, kubeconfig].join(delimiter));
    expect((await resolveContexts(["x"], { contexts: { x: "a" } })).get("x")).toMatchObject({ kubeconfig });
  },
);

test("a field of the wrong type is named, and not quoted", async () => {
  const kubeconfig = write("config", "users: [{name: u, user: {token: [hunter2]}}]");
  await expect(resolveContexts(["x"], { kubeconfig, contexts: { x: "a" } })).rejects.toThrow(
    /^(?!.*hunter2).*config: not a readable kubeconfig: users\[0\]\.user\.token: /,
  );
});
