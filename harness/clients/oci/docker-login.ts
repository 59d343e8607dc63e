import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { decodeText } from "../../files/text.ts";
import { helmRegistryConfig } from "../../host/helm-config.ts";
import { InputError, RigError } from "../../util/errors.ts";
import { isJsonObject, type Json, type JsonObject, jsonOf, textOf } from "../../util/json.ts";
import { DOCKER_HUB } from "./address.ts";

export type Login = { username: string; password: string } | { identityToken: string } | { registryToken: string };

/** A file in the format of Docker's config.json. */
export interface LoginStore {
  owner: string;
  /** Stores a login there. */
  command: string;
  /** Moves the file. */
  variable: string;
  file(): string;
}

export const DOCKER_LOGINS: LoginStore = {
  owner: "Docker",
  command: "docker login",
  variable: "DOCKER_CONFIG",
  file: () => join(process.env.DOCKER_CONFIG || join(homedir(), ".docker"), "config.json"),
};

export const HELM_LOGINS: LoginStore = {
  owner: "Helm",
  command: "helm registry login",
  variable: "HELM_REGISTRY_CONFIG",
  file: helmRegistryConfig,
};

const DOCKER_HUB_KEY = "https://index.docker.io/v1/";
const HELPER_TIMEOUT_MS = 120_000;

/** What is stored for a host: in its own helper, else in the default helper, else in the file. */
export async function findLogin(store: LoginStore, host: string, signal: AbortSignal): Promise<Login | undefined> {
  const config = await readConfig(store);
  const helper = textOf(entryFor(config.credHelpers, host)) ?? textOf(config.credsStore);
  const stored = helper
    ? await askHelper(store, helper, DOCKER_HUB.includes(host) ? DOCKER_HUB_KEY : host, signal)
    : undefined;
  return stored ?? loginOf(entryFor(config.auths, host));
}

async function readConfig(store: LoginStore): Promise<JsonObject> {
  const file = store.file();
  const text = await readFile(file).then(decodeText, (error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return "";
    throw new InputError(`cannot be read (${error.code}). Check its permissions, or set ${store.variable}.`, { file });
  });
  const config = text.trim() === "" ? {} : jsonOf(text);
  // The parser's own message would quote the file, logins and all.
  if (!isJsonObject(config))
    throw new InputError(`is not a JSON object. Repair it, or set ${store.variable}.`, { file });
  return config;
}

/** Keys are hosts, or in older files URLs. */
function entryFor(entries: Json | undefined, host: string): Json | undefined {
  if (!isJsonObject(entries)) return undefined;
  const names = DOCKER_HUB.includes(host) ? DOCKER_HUB : [host];
  const hostOf = (key: string): string => key.replace(/^https?:\/\/|\/.*$/g, "").toLowerCase();
  const key = Object.hasOwn(entries, host) ? host : Object.keys(entries).find((key) => names.includes(hostOf(key)));
  return key === undefined ? undefined : entries[key];
}

function loginOf(entry: Json | undefined): Login | undefined {
  if (!isJsonObject(entry)) return undefined;
  const [registryToken, identityToken] = [textOf(entry.registrytoken), textOf(entry.identitytoken)];
  if (registryToken) return { registryToken };
  if (identityToken) return { identityToken };
  const pair = /^([^:]+):(.*)$/s.exec(Buffer.from(textOf(entry.auth) ?? "", "base64").toString("utf8"));
  const [username, password] = pair ? [pair[1], pair[2]] : [textOf(entry.username), textOf(entry.password)];
  return username && password ? { username, password } : undefined;
}

async function askHelper(
  { owner }: LoginStore,
  helper: string,
  server: string,
  signal: AbortSignal,
): Promise<Login | undefined> {
  const { execa } = await import("execa");
  const program = `docker-credential-${helper}`;
  const options = { input: server, reject: false, cancelSignal: signal, timeout: HELPER_TIMEOUT_MS } as const;
  const result = await execa(program, ["get"], options);
  signal.throwIfAborted();
  if (result.failed && /credentials not found/i.test(`${result.stdout}${result.stderr}`)) return undefined;
  if (result.code === "ENOENT") {
    throw new RigError(
      `Your ${owner} configuration names ${program}, which is not on PATH. Install it, or remove it there.`,
    );
  }
  const answer = result.failed ? undefined : jsonOf(result.stdout);
  // Its output is left out, since it may hold the secret.
  if (!isJsonObject(answer)) {
    throw new RigError(`${program} gave no login for ${server}. Run \`echo ${server} | ${program} get\` to see why.`);
  }
  const [username, secret] = [textOf(answer.Username), textOf(answer.Secret)];
  if (!secret) return undefined;
  return username === "<token>" ? { identityToken: secret } : { username: username ?? "", password: secret };
}
