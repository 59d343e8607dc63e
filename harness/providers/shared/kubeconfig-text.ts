export interface TokenAccess {
  context: string;
  server: string;
  /** PEM text. */
  ca: string;
  token: string;
  namespace?: string;
}

/** A kubeconfig with a context for each entry; the first is current. JSON, which every YAML reader takes. */
export function kubeconfigText(entries: TokenAccess[]): string {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": entries[0]?.context,
    clusters: entries.map(({ context, server, ca }) => ({
      name: context,
      cluster: { server, "certificate-authority-data": Buffer.from(ca).toString("base64") },
    })),
    users: entries.map(({ context, token }) => ({ name: context, user: { token } })),
    contexts: entries.map(({ context, namespace }) => ({
      name: context,
      context: { cluster: context, user: context, namespace },
    })),
  });
}
