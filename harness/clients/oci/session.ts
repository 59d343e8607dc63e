import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import { isJsonObject, jsonOf, objectsIn, textOf } from "../../util/json.ts";
import { PATIENT } from "../http/retry.ts";
import { type Answer, type Request, send, urlForMessage } from "../http/send.ts";
import type { TlsSettings } from "../http/tls.ts";
import type { RegistryAddress } from "./address.ts";
import { DOCKER_LOGINS, findLogin, HELM_LOGINS, type Login, type LoginStore } from "./docker-login.ts";

/** With neither kind of credentials, the registry is the run's own. */
export interface SessionOptions {
  /** Use what `helm registry login` stored. It comes first, as in Helm. */
  helmCredentials?: boolean;
  dockerCredentials?: boolean;
  tls?: TlsSettings;
}

/** The registry, or its token service, answered with this status. */
export class RegistryRefusal extends RigError {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

type Query = [name: string, value: string][];

/** Sends requests to one registry, and answers its Basic and Bearer challenges. */
export class RegistrySession {
  readonly #address: RegistryAddress;
  readonly #stores: LoginStore[];
  readonly #connection: Pick<Request, "tls" | "retry">;
  readonly #headerByScope = new Map<string, string>();
  readonly #secrets = new Set<string>();
  #found: { login: Login; store: LoginStore } | undefined;

  constructor(address: RegistryAddress, { helmCredentials, dockerCredentials, tls }: SessionOptions) {
    this.#address = address;
    this.#stores = [...(helmCredentials ? [HELM_LOGINS] : []), ...(dockerCredentials ? [DOCKER_LOGINS] : [])];
    // Patience with the run's own registry would hide an outage.
    this.#connection = { tls, retry: this.#stores.length > 0 ? PATIENT : undefined };
  }

  /** `scope` is the access needed, as `repository:charts/app:pull`. */
  async send(request: Request, scope: string): Promise<Answer> {
    const { origin } = this.#address;
    const sendAs = (header: string | undefined): Promise<Answer> =>
      send({ ...this.#connection, ...request, authorization: header ? { origin, header } : undefined });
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
  refusal(doing: string, answer: Answer): RegistryRefusal {
    const { host } = this.#address;
    const reasons = registryErrors(answer).join("; ");
    const safe = [...this.#secrets].reduce((text, secret) => text.replaceAll(secret, "***"), reasons);
    const denied = answer.status === 401 || answer.status === 403;
    const store = this.#found?.store ?? this.#stores[0];
    const cure = store ? `: run \`${store.command} ${host}\`` : "";
    const fix = this.#found
      ? ` Your ${this.#found.store.owner} login for it was refused, or lacks the right${cure}.`
      : ` It needs a login${cure}.`;
    const said = `${answer.status}${safe ? ` (${safe.replace(/\p{Cc}/gu, " ").slice(0, 300)})` : ""}`;
    const message = `Cannot ${doing}: the registry ${host} answered ${said}.${denied ? fix : ""}`;
    return new RegistryRefusal(message, answer.status);
  }

  async #meet(challenge: string, scope: string, signal: AbortSignal): Promise<string | undefined> {
    const login = await this.#login(signal);
    for (const [field, value] of Object.entries(login ?? {})) if (field !== "username") this.#secrets.add(value);
    if (login && "registryToken" in login) return `Bearer ${login.registryToken}`;
    const pair =
      login && "password" in login ? Buffer.from(`${login.username}:${login.password}`).toString("base64") : "";
    if (pair) this.#secrets.add(pair);
    const basic = pair ? `Basic ${pair}` : undefined;
    const bearer = /(?:^|,)\s*Bearer\s+(.*)$/is.exec(challenge)?.[1];
    if (bearer === undefined) return /\bBasic\b/i.test(challenge) ? basic : undefined;

    const url = this.#tokenService(parameterOf(bearer, "realm"), login !== undefined);
    const service = parameterOf(bearer, "service");
    const named: Query = service ? [["service", service]] : [];
    // A registry that fronts another names the repository in its own way.
    const scopes = [...new Set([scope, ...parameterOf(bearer, "scope").split(" ").filter(Boolean)])];
    const request =
      login && "identityToken" in login
        ? identityExchange(url, [...named, ["scope", scopes.join(" ")]], login.identityToken)
        : {
            url: withQuery(url, [...named, ...scopes.map((one): Query[number] => ["scope", one])]),
            authorization: basic ? { origin: url.origin, header: basic } : undefined,
          };
    const answer = await send({ ...request, ...this.#connection, signal });
    const grant = jsonOf(answer.body);
    const token = answer.status === 200 && isJsonObject(grant) && (textOf(grant.token) || textOf(grant.access_token));
    if (!token) throw this.refusal(`get a token from ${urlForMessage(url)}`, answer);
    return `Bearer ${token}`;
  }

  async #login(signal: AbortSignal): Promise<Login | undefined> {
    for (const store of this.#stores) {
      if (this.#found) break;
      const login = await findLogin(store, this.#address.host, signal);
      if (login) this.#found = { login, store };
    }
    return this.#found?.login;
  }

  /** A login travels in clear only where the registry itself is reached in clear. */
  #tokenService(realm: string, sendsLogin: boolean): URL {
    const url = URL.canParse(realm) ? new URL(realm) : undefined;
    const plainAllowed = !sendsLogin || this.#address.origin.startsWith("http:");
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

function identityExchange(url: URL, asked: Query, identityToken: string): Omit<Request, "signal"> {
  const form = {
    ...Object.fromEntries(asked),
    grant_type: "refresh_token",
    client_id: "fleetproof",
    refresh_token: identityToken,
  };
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const body = Buffer.from(new URLSearchParams(form).toString());
  // The secret is in the body, which a redirect would carry along.
  return { method: "POST", url, headers, body, followRedirects: false };
}

function parameterOf(challenge: string, name: string): string {
  const match = new RegExp(`(?:^|[\\s,])${name}=(?:"([^"]*)"|([^\\s,]*))`, "i").exec(challenge);
  return match?.[1] ?? match?.[2] ?? "";
}

export function withQuery(url: URL, query: Query): URL {
  const result = new URL(url);
  // Appended as text, since a signed upload URL must keep its own encoding.
  result.search = [url.search.slice(1), new URLSearchParams(query).toString()].filter(Boolean).join("&");
  return result;
}
