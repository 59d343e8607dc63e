import { createSecureContext } from "node:tls";
import { InputError, RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { jsonOf, textOf } from "../../util/json.ts";
import { withTimeout } from "../../util/timeout.ts";
import { type ClusterConfig, dataOrFile, type ExecConfig } from "./kubeconfig.ts";

const GROUP = "client.authentication.k8s.io";
const MODES = ["Never", "IfAvailable", "Always"];
/** client-go has none. This is time for a person to log in with a browser. */
const TIMEOUT_MS = 3 * 60_000;

/** All that decides what a plugin answers. */
export interface PluginCall extends ExecConfig {
  command: string;
  /** The ExecCredential's `spec.cluster`. */
  cluster: object | undefined;
}

export interface Credential {
  token: string | undefined;
  certificate: { cert: string; key: string } | undefined;
  expiresAt: number;
}

/** Refuses what kubectl refuses. */
export function pluginCall(exec: ExecConfig, cluster: ClusterConfig, file: string): PluginCall {
  const refusal = (cause: string): InputError => new InputError(`the credential plugin's ${cause}`, { file });
  const { apiVersion, command } = exec;
  if (!command) throw refusal("command is missing");
  if (apiVersion !== `${GROUP}/v1` && apiVersion !== `${GROUP}/v1beta1`)
    throw refusal(`apiVersion must be ${GROUP}/v1 or ${GROUP}/v1beta1`);
  const interactiveMode = exec.interactiveMode || (apiVersion === `${GROUP}/v1beta1` ? "IfAvailable" : "");
  if (!MODES.includes(interactiveMode)) throw refusal(`interactiveMode must be one of ${MODES.join(", ")}`);
  return { ...exec, command, interactiveMode, cluster: exec.provideClusterInfo ? clusterInfo(cluster) : undefined };
}

/** Runs the plugin once, by client-go's protocol. Its output is secret, so no error quotes it. */
export async function runPlugin(call: PluginCall, signal: AbortSignal, timeoutMs = TIMEOUT_MS): Promise<Credential> {
  const failure = (cause: string): RigError => new RigError(`the credential plugin ${call.command} ${cause}`);
  const interactive = call.interactiveMode !== "Never" && process.stdin.isTTY === true;
  if (call.interactiveMode === "Always" && !interactive)
    throw failure("has interactiveMode Always, and standard input is not a terminal");
  const info = { kind: "ExecCredential", apiVersion: call.apiVersion, spec: { cluster: call.cluster, interactive } };
  const { execa } = await import("execa");
  const run = async (cancelSignal: AbortSignal): Promise<string> => {
    cancelSignal.throwIfAborted();
    const plugin = execa(call.command, call.args, {
      env: {
        ...Object.fromEntries(call.env.map(({ name, value }) => [name, value ?? ""])),
        KUBERNETES_EXEC_INFO: JSON.stringify(info),
      },
      stdio: [interactive ? "inherit" : "ignore", "pipe", "inherit"],
      cancelSignal,
      reject: false,
    });
    // A child of the plugin may outlive it, and hold the pipe open.
    cancelSignal.addEventListener("abort", () => plugin.stdout?.destroy());
    const { failed, code, exitCode, signal: killedBy, stdout } = await plugin;
    cancelSignal.throwIfAborted();
    if (!failed) return stdout;
    if (code === "ENOENT") throw failure(`was not found${call.installHint ? `. ${call.installHint.trim()}` : ""}`);
    throw failure(`failed (${exitCode === undefined ? (killedBy ?? code) : `exit status ${exitCode}`})`);
  };
  const late = (): RigError =>
    failure(`gave no answer in ${timeoutMs / 1000} s. If it waits for a login, log in with kubectl first`);
  return credentialIn(await withTimeout(timeoutMs, signal, run, late), call, failure);
}

function credentialIn(output: string, { apiVersion }: PluginCall, failure: (cause: string) => Error): Credential {
  const answer = jsonOf(output);
  if (valueAt(answer, "apiVersion") !== apiVersion) throw failure(`printed no ExecCredential of ${apiVersion}`);
  const [token, cert, key, expiry] = ["token", "clientCertificateData", "clientKeyData", "expirationTimestamp"].map(
    (field) => textOf(valueAt(answer, ["status", field])) || undefined,
  );
  if (!cert !== !key) throw failure("gave a client certificate or a key, and not both");
  if (!token && !cert) throw failure("gave neither a token nor a client certificate");
  const expiresAt = expiry ? Date.parse(expiry) : Number.POSITIVE_INFINITY;
  if (Number.isNaN(expiresAt)) throw failure("gave an expirationTimestamp that is no time");
  const certificate = cert && key ? { cert, key } : undefined;
  try {
    if (certificate) createSecureContext(certificate);
  } catch {
    throw failure("gave a client certificate and a key that are not a pair in PEM");
  }
  return { token, certificate, expiresAt };
}

function clusterInfo(cluster: ClusterConfig): object {
  const ca = dataOrFile(cluster["certificate-authority-data"], cluster["certificate-authority"]);
  const copied = ["server", "tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression"] as const;
  return {
    ...Object.fromEntries(copied.map((key) => [key, cluster[key] || undefined])),
    "certificate-authority-data": ca?.toString("base64"),
    config: cluster.extensions.find(({ name }) => name === `${GROUP}/exec`)?.extension ?? null,
  };
}
