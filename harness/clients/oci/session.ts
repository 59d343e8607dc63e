import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, jsonOf, objectsIn, textOf } from "../../util/json.ts";
import { isLoopback } from "../http/route.ts";
import { type Answer, type Request, send, urlForMessage } from "../http/send.ts";
import type { RegistryAddress } from "./address.ts";
import { findDockerLogin, type Login } from "./docker-login.ts";

/** Sends requests to one registry, and answers its Basic and Bearer challenges. */
export class RegistrySession {
  readonly #address: RegistryAddress;
  readonly #useDockerLogin: boolean;
  readonly #headerByScope = new Map<string, string>();
  readonly #secrets = new Set<string>();
  #login: Login | undefined;

  constructor(address: RegistryAddress, useDockerLogin: boolean) {
    this.#address = address;
    this.#useDockerLogin = useDockerLogin;
  }

  /** `scope` is the access needed, as `repository:charts/app:pull`. */
  async send(request: Request, scope: string): Promise<Answer> {
    const { origin } = this.#address;
    const sendAs = (header: string | undefined): Promise<Answer> =>
      send({ ...request, authorization: header ? { origin, header } : undefined });
    const answer = await sendAs(this.#headerByScope.get(scope));
    // A host that the registry redirected to has no right to the registry's login.
    if (answer.status !== 401 || answer.url.origin !== origin) return answer;
    const header = await this.#meet(answer.headers["www-authenticate"] ?? "", scope, request.signal);
    if (!header) return answer;
    this.#secrets.add(header.slice(header.indexOf(" ") + 1));
    this.#headerByScope.set(scope, header);
    return sendAs(header);
  }

  /** An answer that was not the one wanted, with the fix and without any secret that the server echoed. */
  refusal(doing: string, answer: Answer): RigError {
    const { host } = this.#address;
    const reasons = registryErrors(answer).join("; ");
    const safe = [...this.#secrets].reduce((text, secret) => text.replaceAll(secret, "***"), reasons);
    const denied = answer.status === 401 || answer.status === 403;
    const fix = this.#login
      ? ` Your Docker login for it was refused, or lacks the right: run \`docker login ${host}\`.`
      : ` It needs a login${this.#useDockerLogin ? `: run \`docker login ${host}\`` : ""}.`;
    const said = `${answer.status}${safe ? ` (${safe.replace(/\p{Cc}/gu, " ").slice(0, 300)})` : ""}`;
    return new RigError(`Cannot ${doing}: the registry ${host} answered ${said}.${denied ? fix : ""}`);
  }

  async #meet(challenge: string, scope: string, signal: AbortSignal): Promise<string | undefined> {
    if (this.#useDockerLogin) this.#login ??= await findDockerLogin(this.#address.host, signal);
    const login = this.#login;
    for (const [field, value] of Object.entries(login ?? {})) if (field !== "username") this.#secrets.add(value);
    if (login && "registryToken" in login) return `Bearer ${login.registryToken}`;
    const pair =
      login && "password" in login ? Buffer.from(`${login.username}:${login.password}`).toString("base64") : "";
    if (pair) this.#secrets.add(pair);
    const basic = pair ? `Basic ${pair}` : undefined;
    const bearer = /(?:^|,)\s*Bearer\s+(.*)$/is.exec(challenge)?.[1];
    if (bearer === undefined) return /\bBasic\b/i.test(challenge) ? basic : undefined;

    const url = this.#tokenService(parameterOf(bearer, "realm"));
    const service = parameterOf(bearer, "service");
    const asked = { ...(service ? { service } : {}), scope };
    const answer = await (login && "identityToken" in login
      ? exchangeIdentityToken(url, asked, login.identityToken, signal)
      : send({
          url: withQuery(url, asked),
          authorization: basic ? { origin: url.origin, header: basic } : undefined,
          signal,
        }));
    const grant = jsonOf(answer.body);
    const token = answer.status === 200 && isJsonObject(grant) && (textOf(grant.token) || textOf(grant.access_token));
    if (!token) throw this.refusal(`get a token from ${urlForMessage(url)}`, answer);
    return `Bearer ${token}`;
  }

  #tokenService(realm: string): URL {
    const registry = new URL(this.#address.origin);
    const url = URL.canParse(realm) ? new URL(realm) : undefined;
    const local = url && isLoopback(url.hostname) && isLoopback(registry.hostname);
    const plainAllowed = registry.protocol === "http:" && (local || url?.hostname === registry.hostname);
    if (url?.protocol === "https:" || (url?.protocol === "http:" && plainAllowed)) return url;
    throw new RigError(`The registry ${this.#address.host} names a token service that is not an HTTPS URL.`);
  }
}

/** The distribution API's own account of a refusal, as `CODE: message`. */
export function registryErrors({ body }: Answer): string[] {
  return objectsIn(valueAt(jsonOf(body), "errors")).map(({ code, message }) =>
    [textOf(code), textOf(message)].filter(Boolean).join(": "),
  );
}

function exchangeIdentityToken(
  url: URL,
  asked: Record<string, string>,
  identityToken: string,
  signal: AbortSignal,
): Promise<Answer> {
  const form = { ...asked, grant_type: "refresh_token", client_id: "fleetproof", refresh_token: identityToken };
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const body = Buffer.from(new URLSearchParams(form).toString());
  // The secret is in the body, which a redirect would carry along.
  return send({ method: "POST", url, headers, body, signal, followRedirects: false });
}

function parameterOf(challenge: string, name: string): string {
  const match = new RegExp(`(?:^|[\\s,])${name}=(?:"([^"]*)"|([^\\s,]*))`, "i").exec(challenge);
  return match?.[1] ?? match?.[2] ?? "";
}

export function withQuery(url: URL, query: Record<string, string>): URL {
  const result = new URL(url);
  // Appended as text, since a signed upload URL must keep its own encoding.
  result.search = [url.search.slice(1), new URLSearchParams(query).toString()].filter(Boolean).join("&");
  return result;
}
