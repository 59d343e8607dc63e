import { existsSync } from "node:fs";
import { execa } from "execa";
import { findProgram } from "../../host/find-program.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { type Json, jsonOf } from "../../util/json.ts";

/** A Docker engine on this machine that has answered. */
export interface Engine {
  /** The path of the `docker` command. */
  docker: string;
  /** `unix://PATH`. Both `docker` and testcontainers are confined to it. */
  host: string;
  version: string;
  /** As `linux/amd64`. */
  platform: string;
  /** The memory that its containers share, in bytes. */
  memory: number;
  /** What the engine says of itself, if it is a stand-in. */
  standIn: string | undefined;
  /** All that `docker` and `kind` need. It holds no secret, so it may go in the ledger. */
  env: Record<string, string>;
}

export const ENGINE_REMEDY =
  "Start Docker, or use `--provider embedded`, which runs real control planes as processes and needs no engine.";

/** An engine with this label runs no real containers, and receipts must say so. */
export const STAND_IN_LABEL = "dev.fleetproof.stand-in";

const PASSED_ON = ["PATH", "HOME", "TMPDIR", "DOCKER_CONFIG", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"];

const ARCHITECTURES: Record<string, string> = { x86_64: "amd64", aarch64: "arm64" };

/** For execa: `docker` sees only the variables that it is given, and a failure is a result. */
export const CONFINED = { extendEnv: false, reject: false } as const;

/** Finds the one engine that `docker` would use. Throws a RigError, having tried no other, if it does not answer. */
export async function findEngine(): Promise<Engine> {
  const docker = findProgram("docker");
  if (!docker) throw noEngine("there is no `docker` on PATH");
  const host = process.env.DOCKER_HOST || (await hostOfContext(docker));
  if (!host.startsWith("unix://"))
    throw noEngine(`${host.split(":")[0]}:// is not a local socket, and nodes must share files and loopback with us`);
  if (!existsSync(host.slice("unix://".length))) throw noEngine(`nothing is at ${host}`);
  const env = { ...inherited(PASSED_ON), DOCKER_HOST: host, KIND_EXPERIMENTAL_PROVIDER: "docker" };
  const info = jsonOf(await ask(docker, ["info", "--format", "{{json .}}"], env)) as Json | undefined;
  const version = valueAt(info, "ServerVersion");
  // Some versions of `docker info` exit 0 when the engine is down.
  if (typeof version !== "string" || !version) throw noEngine(`${host} does not answer`);
  const labels = valueAt(info, "Labels");
  const standIn = (Array.isArray(labels) ? labels : []).map(String).find((label) => label.startsWith(STAND_IN_LABEL));
  const memory = Number(valueAt(info, "MemTotal") ?? 0);
  const platform = `linux/${ARCHITECTURES[String(valueAt(info, "Architecture"))] ?? valueAt(info, "Architecture")}`;
  return { docker, host, version, platform, memory, standIn: standIn?.slice(STAND_IN_LABEL.length + 1), env };
}

/** The output of a `docker` command. Throws a RigError if it fails. */
export async function runDocker(engine: Engine, args: string[], signal: AbortSignal): Promise<string> {
  const result = await execa(engine.docker, args, { ...CONFINED, env: engine.env, cancelSignal: signal });
  signal.throwIfAborted();
  if (result.failed) throw new RigError(`docker ${args.join(" ")} failed: ${result.stderr || result.shortMessage}`);
  return result.stdout;
}

function inherited(names: string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));
}

function hostOfContext(docker: string): Promise<string> {
  const env = inherited([...PASSED_ON, "DOCKER_CONTEXT"]);
  return ask(docker, ["context", "inspect", "--format", "{{.Endpoints.docker.Host}}"], env);
}

async function ask(docker: string, args: string[], env: Record<string, string>): Promise<string> {
  const result = await execa(docker, args, { ...CONFINED, env, timeout: 60_000 });
  if (result.failed) throw noEngine((result.stderr || result.shortMessage || "").trim().split("\n")[0] ?? "");
  return result.stdout.trim();
}

function noEngine(cause: string): RigError {
  return new RigError(`The kind provider needs a container engine: ${cause.replace(/\.$/, "")}. ${ENGINE_REMEDY}`);
}
