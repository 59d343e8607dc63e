import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { run } from "../../../harness/index.ts";
import { findEngine } from "../../../harness/providers/kind/engine.ts";
import { imageOnEngine } from "../../../harness/providers/kind/images/on-engine.ts";
import { nodeImage } from "../../../harness/providers/kind/images/pins.ts";
import { imageSettings } from "../../../harness/providers/kind/images/settings.ts";
import { sourceOf } from "../../../harness/providers/kind/images/source.ts";
import { kindProvider } from "../../../harness/providers/kind/provider.ts";
import { engineEnvironment } from "../../support/fake-engine/engine.ts";
import { fleetNeeds } from "../../support/fleet.ts";
import { NEVER } from "../../support/provider-run.ts";
import { fleetproof } from "../../support/run.ts";

let folder: string;
let socket: string;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "no-engine-"));
  socket = join(folder, "engine.sock");
  for (const [name, value] of Object.entries(await engineEnvironment(folder, socket))) vi.stubEnv(name, value);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const prepare = (needs = fleetNeeds(), options = {}) => kindProvider.prepare(needs, options, () => undefined, NEVER);
const pointsToEmbedded = (cause: string) => ({
  name: "RigError",
  message: expect.stringMatching(new RegExp(`${cause}.*--provider embedded`)),
});

function stubDocker(script: string): void {
  writeFileSync(join(folder, "bin/docker"), `#!/bin/sh\n: > '${folder}/ran'\n${script}\n`, { mode: 0o700 });
}

async function listen(): Promise<void> {
  const server = createServer().listen(socket);
  onTestFinished(() => void server.close());
  await once(server, "listening");
}

test("with no docker, it points to the embedded provider, and so does the diagnosis", async () => {
  await expect(prepare()).rejects.toMatchObject(pointsToEmbedded("no `docker` on PATH"));
  expect((await kindProvider.diagnose({}))[0]).toMatchObject({
    met: false,
    remedy: expect.stringContaining("--provider embedded"),
  });
});

test("with no engine, a run exits 3", async () => {
  const out = join(folder, "runs");
  const ended = await fleetproof(["run", "scenarios/pilot-then-widen.yaml", "--provider", "kind", "--out", out]);
  expect(ended).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("--provider embedded") });
  expect(existsSync(out)).toBe(false);
});

test("with nothing at DOCKER_HOST, it runs no docker and looks for no other engine", async () => {
  stubDocker("exit 0");
  await expect(prepare()).rejects.toMatchObject(pointsToEmbedded(`nothing is at unix://${socket}`));
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("an engine that is not on a local socket is refused unasked", async () => {
  stubDocker("exit 0");
  vi.stubEnv("DOCKER_HOST", "ssh://me:secret@engine.invalid");
  await expect(prepare()).rejects.toMatchObject(pointsToEmbedded("engine: ssh:// is not a local socket"));
  expect(existsSync(join(folder, "ran"))).toBe(false);
});

test.each([
  ["echo 'permission denied' >&2; exit 1", "permission denied"],
  [`echo '{"ServerVersion":""}'`, "does not answer"],
  ["echo 'not JSON'", "does not answer"],
])("an engine that fails is refused: %s", async (script, cause) => {
  await listen();
  stubDocker(script);
  await expect(prepare()).rejects.toMatchObject(pointsToEmbedded(cause));
});

test("without DOCKER_HOST, the engine is that of docker's context; one with no label is no stand-in", async () => {
  await listen();
  vi.stubEnv("DOCKER_HOST", "");
  stubDocker(`if [ "$1" = context ]; then echo 'unix://${socket}'; else echo '{"ServerVersion":"28.0.4"}'; fi`);
  const host = `unix://${socket}`;
  expect(await findEngine()).toMatchObject({ host, version: "28.0.4", standIn: undefined, env: { DOCKER_HOST: host } });
});

test("a fleet too large for the engine's memory is refused", async () => {
  await listen();
  stubDocker(`echo '{"ServerVersion":"28.0.4","MemTotal":${2 * 1024 ** 3}}'`);
  const needs = fleetNeeds({ clusters: [{ name: "a" }, { name: "b" }] });
  await expect(prepare(needs)).rejects.toMatchObject(pointsToEmbedded("the engine has 2.0 GiB"));
});

test("a rate limit on the node's image names it, and the remedy", async () => {
  await listen();
  stubDocker(`case $1 in
    info) echo '{"ServerVersion":"28.0.4"}';;
    inspect) exit 1;;
    pull) echo 'Error response from daemon: toomanyrequests: You have reached your pull limit.' >&2; exit 1;;
  esac`);
  const node = sourceOf(imageSettings({}), nodeImage());
  await expect(imageOnEngine(await findEngine(), node, { progress() {}, signal: NEVER })).rejects.toMatchObject({
    name: "RigError",
    message: expect.stringMatching(
      /image docker.io.kindest.node:v1.34.3@\S+ toomanyrequests.* --image-mirror docker.io=URL/,
    ),
  });
});

test("options for images are refused on a provider that pulls none", async () => {
  await expect(run("scenarios/pilot-then-widen.yaml", { provider: "embedded", images: { a: "b" } })).rejects.toThrow(
    "add --provider kind",
  );
});

test("bad input is refused before an engine is looked for", async () => {
  const old = fleetNeeds({ clusters: [{ name: "a", kubernetesVersion: "1.20" }] });
  await expect(prepare(old)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("no node image pinned for Kubernetes 1.20."),
  });
  await expect(prepare(fleetNeeds(), { components: { classifier: "x" } })).rejects.toMatchObject({
    name: "InputError",
  });
});
