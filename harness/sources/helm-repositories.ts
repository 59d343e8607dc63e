import { existsSync } from "node:fs";
import { unescape as percentDecoded } from "node:querystring";
import { parseChartYaml } from "../artifacts/chart.ts";
import type { TlsSettings } from "../clients/http/tls.ts";
import { readText } from "../files/text.ts";
import { helmRepositoryConfig } from "../host/helm-config.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import { type JsonObject, objectsIn, textOf } from "../util/json.ts";
import { plainAddress } from "./identity.ts";

/** What `helm repo add` stored for a repository. It holds secrets. */
export interface RepositorySettings {
  /** The value of an Authorization header. */
  login: string | undefined;
  passCredentialsAll: boolean;
  /** Of the stored URL, such as a signed token. */
  query: string;
  tls: TlsSettings;
}

/** Looks a repository up by its URL, since its name in a profile need not be its name on this machine. */
export function repositorySettings(repository: string): RepositorySettings {
  const file = helmRepositoryConfig();
  const entries = entriesIn(file).filter(
    ({ url }) => URL.canParse(`${url}`) && plainAddress(urlOf(url)) === repository,
  );
  const entry = entries.find(loginOf) ?? entries[0] ?? { url: repository };
  const pem = (field: string): string | undefined => {
    const path = textOf(entry[field]);
    try {
      return path ? readText(path) : undefined;
    } catch (error) {
      throw new InputError(`the ${field} of ${repository} cannot be used: ${messageOf(error)}`, { file });
    }
  };
  const isOn = (field: string): boolean => /^(true|yes|y|on)$/i.test(`${entry[field]}`);
  const identity = entry.certFile && entry.keyFile ? { cert: pem("certFile"), key: pem("keyFile") } : {};
  return {
    login: loginOf(entry),
    passCredentialsAll: isOn("pass_credentials_all"),
    query: urlOf(entry.url).search,
    tls: { ca: pem("caFile"), ...identity, insecure: isOn("insecure_skip_tls_verify") },
  };
}

/** The Authorization header that Go makes of `user:password@` in a URL. */
export function loginIn({ username, password }: URL): string | undefined {
  return username || password ? basic(percentDecoded(username), percentDecoded(password)) : undefined;
}

function loginOf({ username, password, url }: JsonObject): string | undefined {
  return username && password ? basic(`${username}`, `${password}`) : loginIn(urlOf(url));
}

function basic(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
}

function urlOf(text: unknown): URL {
  return new URL(`${text}`);
}

function entriesIn(file: string): JsonObject[] {
  const text = existsSync(file) ? readText(file) : "";
  try {
    return objectsIn(valueAt(parseChartYaml(text) as JsonObject, "repositories"));
  } catch {
    // The parser's own message would quote the file, logins and all.
    throw new InputError("is not valid YAML. Repair it, or set HELM_REPOSITORY_CONFIG.", { file });
  }
}
