import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { runPlugin } from "../../../harness/clients/kube/exec-credential.ts";
import { isPluginRunning } from "../../../harness/clients/kube/plugin-cache.ts";
import { makeCertificate } from "../../../harness/host/certificate.ts";
import { ownScript } from "../../../harness/host/own-script.ts";
import { reachClusters } from "../../../harness/providers/kubeconfig/reach.ts";
import { CA_DATA, mockServer } from "./mock-server.ts";

const apiVersion = "client.authentication.k8s.io/v1";
const { signal } = new AbortController();
afterEach(() => void vi.useRealTimers());

/** A plugin beside the kubeconfig that runs `script`, and then gives the next of `statuses`. */
async function withPlugin(statuses: object[], script = "") {
  const server = await mockServer();
  const at = (name: string) => join(server.folder, name);
  writeFileSync(at("answers"), statuses.map((status) => `${JSON.stringify({ apiVersion, status })}\n`).join(""));
  const text = `#!/bin/sh\ncd "\${0%/*}"\necho "$KUBERNETES_EXEC_INFO" >> calls\n${script}\nsed -n "$(grep -c . calls)p" answers`;
  writeFileSync(at("plugin"), text, { mode: 0o755 });
  const exec = { apiVersion, command: "./plugin", interactiveMode: "Never" };
  const calls = () => (existsSync(at("calls")) ? readFileSync(at("calls"), "utf8").trim().split("\n") : []);
  return {
    ...server,
    at,
    exec,
    calls: () => calls().map((line) => JSON.parse(line)),
    login: (more = {}, cluster = {}) => server.connect({ exec: { ...exec, ...more } }, cluster),
  };
}

test("eight requests and a second client start one plugin, which gets its arguments and environment", async () => {
  const { login, calls, at } = await withPlugin([{ token: "a" }], 'echo "$1 $WHO" > got');
  const more = { args: ["one two"], env: [{ name: "WHO", value: "me" }] };
  const ask = await login(more);
  const answers = await Promise.all(Array.from({ length: 8 }, () => ask()));
  ask.client.close();
  answers.push(await (await login(more))());
  expect(answers).toMatchObject(Array(9).fill({ authorization: "Bearer a" }));
  expect(calls()).toEqual([{ kind: "ExecCredential", apiVersion, spec: { interactive: false } }]);
  expect(readFileSync(at("got"), "utf8")).toBe("one two me\n");
});

test("plugins of different users run one at a time", async () => {
  const { login } = await withPlugin([{ token: "a" }, { token: "b" }], "mkdir busy || exit 1; sleep 0.1; rmdir busy");
  const asks = [await login({ args: ["1"] }), await login({ args: ["2"] })];
  expect(await Promise.all(asks.map((ask) => ask()))).toMatchObject([
    { authorization: "Bearer a" },
    { authorization: "Bearer b" },
  ]);
});

test("provideClusterInfo gives the cluster, with its extension", async () => {
  const { login, calls, port } = await withPlugin([{ token: "a" }]);
  const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { audience: "x" } }];
  await (await login({ provideClusterInfo: true }, { "tls-server-name": "api.test", extensions }))();
  expect(calls()[0].spec.cluster).toEqual({
    server: `https://127.0.0.1:${port}`,
    "tls-server-name": "api.test",
    "certificate-authority-data": CA_DATA,
    config: { audience: "x" },
  });
});

test("a credential is kept until it expires", async () => {
  const expiry = Date.now() + 3_600_000;
  const ask = await (await withPlugin([{ token: "a", expirationTimestamp: new Date(expiry) }, { token: "b" }])).login();
  expect([await ask(), await ask()]).toMatchObject(Array(2).fill({ authorization: "Bearer a" }));
  vi.setSystemTime(expiry + 1);
  expect(await ask()).toMatchObject({ authorization: "Bearer b" });
});

test("a 401 renews the credential once for all requests, and a second 401 is the answer", async () => {
  const renewed = await withPlugin([{ token: "revoked" }, { token: "b" }]);
  const ask = await renewed.login();
  expect(await Promise.all([ask(), ask(), ask()])).toMatchObject(Array(3).fill({ authorization: "Bearer b" }));
  expect(renewed.calls()).toHaveLength(2);
  const refused = await withPlugin(Array(3).fill({ token: "revoked" }));
  await expect((await refused.login())()).rejects.toMatchObject({ status: 401 });
  expect(refused.calls()).toHaveLength(2);
});

test("a plugin's client certificate is presented, and a new one gets a new connection", async () => {
  const status = async (name: string) => {
    const { cert, key } = await makeCertificate({ subject: `CN=${name}`, days: 1, hostnames: [name] });
    return { clientCertificateData: cert, clientKeyData: key, expirationTimestamp: new Date(0) };
  };
  const ask = await (await withPlugin([await status("old"), await status("new")])).login();
  expect([await ask(), await ask()]).toMatchObject([{ subject: "old" }, { subject: "new" }]);
});

test("a token in the kubeconfig goes before its plugin", async () => {
  const { connect, exec, calls } = await withPlugin([{ token: "a" }]);
  expect(await (await connect({ token: "own", exec }))()).toMatchObject({ authorization: "Bearer own" });
  expect(calls()).toEqual([]);
});

test.each([
  [{ command: "./absent", installHint: "Install it with brew." }, {}, "", "was not found. Install it with brew."],
  [{}, {}, "echo hunter2; exit 7", "failed (exit status 7)"],
  [{}, {}, "echo hunter2", `printed no ExecCredential of ${apiVersion}`],
  [{ apiVersion: `${apiVersion}beta1` }, { token: "hunter2" }, "", `printed no ExecCredential of ${apiVersion}beta1`],
  [{}, {}, "", "neither a token nor a client certificate"],
  [{}, { clientKeyData: "hunter2" }, "", "and not both"],
  [{}, { clientKeyData: "hunter2", clientCertificateData: "x" }, "", "not a pair"],
  [{}, { token: "hunter2", expirationTimestamp: "soon" }, "", "is no time"],
  [{ interactiveMode: "Always" }, {}, "", "standard input is not a terminal"],
  [{ interactiveMode: null }, {}, "", "config: the credential plugin's interactiveMode must be one of"],
  [{ apiVersion: `${apiVersion}alpha1` }, {}, "", "config: the credential plugin's apiVersion must be"],
])(
  "with %j, the status %j and the script %j, the error says %j, and no secret",
  async (more, status, script, cause) => {
    const { login } = await withPlugin([status], script);
    const message = await login(more)
      .then((ask) => ask())
      .catch((error) => error.message);
    expect(message).toContain(cause);
    expect(message).not.toContain("hunter2");
  },
);

test("a plugin that never answers is ended, though its child holds the pipe", async () => {
  const { at, exec } = await withPlugin([], "sleep 600 2>&- & echo $! > child; wait");
  onTestFinished(() => void (existsSync(at("child")) && process.kill(Number(readFileSync(at("child"), "utf8")))));
  const call = { ...exec, command: at("plugin"), args: [], env: [], cluster: undefined };
  await expect(runPlugin(call, signal, 300)).rejects.toThrow("gave no answer in 0.3 s. If it waits for a login");
});

test("a request may give up on a login, which goes on until its client is closed", async () => {
  const { login, calls } = await withPlugin([], "exec sleep 600");
  const ask = await login();
  const impatient = new AbortController();
  const asked = ask(impatient.signal);
  await expect.poll(calls, { timeout: 30_000 }).toHaveLength(1);
  impatient.abort(new Error("gave up"));
  await expect(asked).rejects.toThrow("gave up");
  expect(isPluginRunning()).toBe(true);
  ask.client.close();
  await expect.poll(isPluginRunning, { timeout: 30_000 }).toBe(false);
});

test("the first login that fails is the last, and its cluster is named", async () => {
  const { write, exec, calls } = await withPlugin([], "exit 1");
  const context = { kubeconfig: write({ exec }), context: "x", server: "", runsPlugin: true };
  const reaching = reachClusters(new Map(["one", "two"].map((name) => [name, context])), signal);
  await expect(reaching).rejects.toThrow(/^Cannot use one \(context x\): the credential plugin .* failed/);
  expect(calls()).toHaveLength(1);
});

test.each([
  ["IfAvailable", true, "typed"],
  ["Never", false, ""],
])("on a terminal, a plugin with interactiveMode %s shows its prompt", async (interactiveMode, interactive, read) => {
  const { write, exec, calls, at } = await withPlugin([{ token: "a" }], 'echo Code: >&2; read x; echo "$x" > got');
  const { command, args } = ownScript(new URL("./terminal-login.ts", import.meta.url));
  const { stderr } = await execa(command, [...args, write({ exec: { ...exec, interactiveMode } })], {
    input: "typed\n",
  });
  expect(stderr).toContain("Code:");
  expect(calls()[0].spec).toEqual({ interactive });
  expect(readFileSync(at("got"), "utf8")).toBe(`${read}\n`);
});
