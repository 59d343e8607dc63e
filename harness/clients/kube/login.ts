import { readFileSync } from "node:fs";
import type { OutgoingHttpHeaders } from "node:http";
import type { RequestOptions } from "node:https";
import { reading } from "../../files/text.ts";
import { InputError } from "../../util/errors.ts";
import { pluginCall } from "./exec-credential.ts";
import { type ClusterConfig, dataOrFile, type UserConfig } from "./kubeconfig.ts";
import { holdPlugin } from "./plugin-cache.ts";
import type { Credentials, Endpoint } from "./transport.ts";

type Login = Pick<Endpoint, "credentials" | "close">;

/** A kubeconfig's user, with client-go's order among its credentials. */
export async function loginAs(user: UserConfig, cluster: ClusterConfig, file: string): Promise<Login> {
  const certificate = (): RequestOptions => ({
    cert: dataOrFile(user["client-certificate-data"], user["client-certificate"]),
    key: dataOrFile(user["client-key-data"], user["client-key"]),
  });
  const credentials = (token: string | null | undefined, more: Credentials): Credentials => ({
    ...more,
    headers: { ...impersonation(user), ...(token && { authorization: `Bearer ${token}` }) },
  });
  const hasCertificate = certificate().cert !== undefined;
  if (user.exec && !(user.token || user.tokenFile || user.username || hasCertificate)) {
    const plugin = holdPlugin(pluginCall(user.exec, cluster, file));
    return {
      async credentials() {
        const given = await plugin.credential();
        return credentials(given.token, { ...given.certificate, refused: () => plugin.refused(given) });
      },
      close: () => plugin.release(),
    };
  }
  const token = await tokenSource(user);
  const auth = user.username ? `${user.username}:${user.password ?? ""}` : undefined;
  return { credentials: async () => credentials(await token(), { ...certificate(), auth }) };
}

async function tokenSource(user: UserConfig): Promise<() => Promise<string | null | undefined>> {
  const { token, tokenFile, "auth-provider": authProvider } = user;
  if (tokenFile) {
    let last = token || readToken(tokenFile);
    return async () => {
      try {
        last = readToken(tokenFile);
      } catch {
        // It may be in the middle of a rotation.
      }
      return last;
    };
  }
  if (token || !authProvider) return async () => token;
  // The library's index takes a second to import, for generated APIs that are of no use here.
  const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
  const config = new KubeConfig();
  config.loadFromClusterAndUser({ name: "cluster", server: "", skipTLSVerify: false }, { name: "user", authProvider });
  return async () => {
    const headers: { Authorization?: string } = {};
    await config.applyToHTTPSOptions({ headers });
    return headers.Authorization?.replace(/^Bearer /, "");
  };
}

function readToken(file: string): string {
  const token = reading(file, () => readFileSync(file, "utf8")).trim();
  if (!token) throw new InputError("the tokenFile is empty", { file });
  if (/[\r\n]/.test(token)) throw new InputError("the tokenFile has more than one line", { file });
  return token;
}

function impersonation(user: UserConfig): OutgoingHttpHeaders {
  if (!user.as) return {};
  const extra = Object.entries(user["as-user-extra"] ?? {});
  return {
    "impersonate-user": user.as,
    ...(user["as-uid"] && { "impersonate-uid": user["as-uid"] }),
    ...(user["as-groups"] && { "impersonate-group": user["as-groups"] }),
    ...Object.fromEntries(extra.map(([key, values]) => [`impersonate-extra-${encodeURIComponent(key)}`, values])),
  };
}
