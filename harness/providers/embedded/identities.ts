import type { Supervisor } from "../../host/supervisor.ts";
import type { Actor } from "../../plan/fleet.ts";
import { SVELTOS_ACCOUNTS } from "../../sveltos/names.ts";
import { SVELTOS_ACCOUNT_USER } from "../shared/credentials.ts";
import { newSecret } from "../shared/server.ts";

interface User {
  name: string;
  /** Whose writes these are in the record. */
  actor: Actor;
  admin: boolean;
}

/** Every API server knows these users. Those who are no admin get their rights from roles. */
export const USERS = {
  harness: { name: "fleetproof:harness", actor: "harness", admin: true },
  /** Whoever uses a kept fleet's kubeconfig. */
  person: { name: "admin", actor: "user:admin", admin: true },
  /** Sveltos on a workload cluster, and the classifier. */
  sveltos: { name: "fleetproof:sveltos", actor: "sveltos", admin: true },
  /** Sveltos on the management cluster, by the name that upstream's roles are bound to. */
  "addon-controller": { name: SVELTOS_ACCOUNTS.controller, actor: "sveltos", admin: false },
  /** These two act only when they are supplied, each as the actor of the stand-in that it replaces. */
  "sveltoscluster-manager": { name: `${SVELTOS_ACCOUNTS.prefix}sc-manager`, actor: "heartbeat", admin: true },
  "drift-detection-manager": { name: SVELTOS_ACCOUNTS.driftAgent, actor: "drift-agent", admin: false },
  argocd: { name: "fleetproof:argocd", actor: "argocd", admin: true },
  "controller-manager": { name: "system:kube-controller-manager", actor: "kubernetes", admin: true },
  "node-agent": { name: "fleetproof:node-agent", actor: "node-agent", admin: false },
  "drift-agent": { name: "fleetproof:drift-agent", actor: "drift-agent", admin: false },
  heartbeat: { name: "fleetproof:heartbeat", actor: "heartbeat", admin: false },
  classification: { name: "fleetproof:classification", actor: "classification", admin: false },
} as const satisfies Record<string, User>;

export type UserKey = keyof typeof USERS;
export type Tokens = Record<UserKey, string>;

export const SVELTOS_USERS: string[] = [USERS.sveltos.name, USERS["addon-controller"].name, SVELTOS_ACCOUNT_USER];

export function newTokens(supervisor: Supervisor): Tokens {
  return Object.fromEntries(Object.keys(USERS).map((key) => [key, newSecret(supervisor)])) as Tokens;
}

/** For `--token-auth-file`: token, user, uid and groups. */
export function tokenFile(tokens: Tokens): string {
  const line = ([key, { name, admin }]: [string, User]): string =>
    `${tokens[key as UserKey]},${name},${key}${admin ? ",system:masters" : ""}\n`;
  return Object.entries(USERS).map(line).join("");
}

export function actorOf(username: string): Actor {
  if (username === "system:apiserver") return "kubernetes";
  if (username === SVELTOS_ACCOUNT_USER) return "sveltos";
  return Object.values(USERS).find(({ name }) => name === username)?.actor ?? `user:${username}`;
}
