import { parse } from "yaml";
import { valueAt } from "../../util/field-path.ts";
import { type Json, objectsIn, textOf } from "../../util/json.ts";

export interface TokenAccess {
  context: string;
  server: string;
  /** PEM text. */
  ca: string;
  token: string;
  namespace?: string;
}

/** A kubeconfig with a context for each access; the first is current. JSON, which every YAML reader takes. */
export function kubeconfigText(accesses: TokenAccess[]): string {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": accesses[0]?.context,
    clusters: accesses.map(({ context, server, ca }) => ({
      name: context,
      cluster: { server, "certificate-authority-data": Buffer.from(ca).toString("base64") },
    })),
    users: accesses.map(({ context, token }) => ({ name: context, user: { token } })),
    contexts: accesses.map(({ context, namespace }) => ({
      name: context,
      context: { cluster: context, user: context, namespace },
    })),
  });
}

/** Where a kubeconfig's current context leads, as far as the text can be read. It takes no credential. */
export function destinationIn(text: string): Partial<Pick<TokenAccess, "server" | "ca">> {
  const { token: _, ...destination } = accessIn(text);
  return destination;
}

/** Likewise, with the token that is in the text. It opens no file and runs no plugin. */
export function accessIn(text: string): Partial<Pick<TokenAccess, "server" | "ca" | "token">> {
  let config: Json;
  try {
    config = parse(text, { logLevel: "error" }) as Json;
  } catch {
    return {};
  }
  const named = (list: string, name: Json | undefined): Json | undefined =>
    objectsIn(valueAt(config, list)).find((item) => item.name === name);
  const context = named("contexts", valueAt(config, "current-context"));
  const cluster = named("clusters", valueAt(context, "context.cluster"));
  const token = textOf(valueAt(named("users", valueAt(context, "context.user")), "user.token"));
  const ca = textOf(valueAt(cluster, "cluster.certificate-authority-data")) ?? "";
  return { server: textOf(valueAt(cluster, "cluster.server")), ca: Buffer.from(ca, "base64").toString(), token };
}
