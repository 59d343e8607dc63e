import type { Actor } from "../../plan/fleet.ts";
import { SVELTOS_ACCOUNTS } from "../../sveltos/names.ts";
import { SVELTOS_ACCOUNT_USER } from "../shared/credentials.ts";

const ACCOUNT = "system:serviceaccount:";

export const SVELTOS_USERS = [SVELTOS_ACCOUNT_USER, SVELTOS_ACCOUNTS.controller];

/** The first match wins. A trailing colon matches any name that goes on from there. */
const ACTORS: [string, Actor][] = [
  ["kubernetes-admin", "harness"],
  ...SVELTOS_USERS.map((user): [string, Actor] => [user, "sveltos"]),
  [SVELTOS_ACCOUNTS.driftAgent, "drift-agent"],
  [SVELTOS_ACCOUNTS.classifierAgent, "classification"],
  [SVELTOS_ACCOUNTS.prefix, "sveltos"],
  [`${ACCOUNT}argocd:`, "argocd"],
  [`${ACCOUNT}kube-system:`, "kubernetes"],
  [`${ACCOUNT}local-path-storage:`, "kubernetes"],
  ["system:node:", "kubernetes"],
  ["system:bootstrap:", "kubernetes"],
  ["system:apiserver", "kubernetes"],
  ["system:kube-controller-manager", "kubernetes"],
  ["system:kube-scheduler", "kubernetes"],
  ["kubernetes-super-admin", "kubernetes"],
];

export function actorOf(username: string): Actor {
  const match = ACTORS.find(([name]) => (name.endsWith(":") ? username.startsWith(name) : username === name));
  return match?.[1] ?? `user:${username}`;
}
