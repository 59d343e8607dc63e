import type { JsonObject } from "../../util/json.ts";

const WRITES = ["create", "update", "patch", "delete", "deletecollection"];
const CHATTER = [
  { group: "", resources: ["events"] },
  { group: "events.k8s.io", resources: ["events"] },
  { group: "coordination.k8s.io", resources: ["leases"] },
];

/** Whether the policy logs everybody's writes to a resource. */
export function isAlwaysAudited(group: string, resource: string): boolean {
  return !CHATTER.some((one) => one.group === group && one.resources.includes(resource));
}

/** Names the author of every write. Events and leases are chatter, unless one of Sveltos's users writes them. */
export function auditPolicy(sveltosUsers: string[]): JsonObject {
  return {
    apiVersion: "audit.k8s.io/v1",
    kind: "Policy",
    omitStages: ["RequestReceived"],
    rules: [
      { level: "Metadata", verbs: WRITES, users: sveltosUsers },
      { level: "None", resources: CHATTER },
      { level: "Metadata", verbs: WRITES },
      { level: "None" },
    ],
  };
}

/** kube-apiserver's flags, less the leading dashes, for a log that loses no line. */
export function auditFlags(policyFile: string, logFile: string): Record<string, string> {
  return {
    "audit-policy-file": policyFile,
    "audit-log-path": logFile,
    "audit-log-mode": "blocking",
    // In megabytes. Rotation cannot be turned off: 0 means 100.
    "audit-log-maxsize": "1000000",
  };
}
