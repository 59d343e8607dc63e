import type { WriteEntry } from "../evidence/entries.ts";
import type { AuditLog } from "../providers/provider.ts";

interface AuditEvent {
  auditID: string;
  stage: string;
  requestURI: string;
  verb: string;
  user: { username?: string };
  objectRef?: { apiGroup?: string; resource?: string; subresource?: string; namespace?: string; name?: string };
  responseStatus?: { code?: number };
}

const WRITE_VERBS = new Set(["create", "update", "patch", "delete", "deletecollection"]);
/** Their `create` asks a question, and stores nothing. */
const REVIEW_GROUPS = new Set(["authentication.k8s.io", "authorization.k8s.io"]);

/** A line's audit ID, and the write that it tells of, if any. Throws if the line is not an audit event. */
export function readAuditLine(
  line: string,
  audit: Pick<AuditLog, "actorOf">,
): { id: string; write?: Omit<WriteEntry, "cluster"> } {
  const { auditID: id, stage, requestURI, verb, user, objectRef, responseStatus } = JSON.parse(line) as AuditEvent;
  const { apiGroup: group = "", resource, subresource, namespace, name } = objectRef ?? {};
  const isDryRun = new URLSearchParams(requestURI.split("?")[1]).has("dryRun");
  if (stage === "RequestReceived" || !WRITE_VERBS.has(verb) || !resource || isDryRun || REVIEW_GROUPS.has(group))
    return { id };
  const actor = audit.actorOf(user.username ?? "");
  const code = responseStatus?.code ?? 0;
  return {
    id,
    write: {
      type: "write",
      actor,
      verb,
      group,
      resource,
      subresource,
      namespace,
      name,
      code,
      auditId: actor === "harness" ? id : undefined,
    },
  };
}

/** An apply or an update creates too. A request that timed out, or broke off, may have been stored all the same. */
export function mayHaveCreated({ verb, subresource, code }: Omit<WriteEntry, "cluster">): boolean {
  if (subresource || verb.startsWith("delete")) return false;
  return code === 201 || code === 0 || code >= 500 || (verb === "create" && code < 300);
}
