import { generateKeyPairSync } from "node:crypto";
import { revisionArtifact } from "../../artifacts/artifact.ts";
import { applyObjects } from "../../delivery/apply.ts";
import { type KubeObject, MANAGEMENT } from "../../kube/objects.ts";
import { restoreSecrets, type Secrets } from "../../kube/secrets.ts";
import { signApproval } from "../../plan/approval-statement.ts";
import { type Plan, type Revision, revisionOf } from "../../plan/plan.ts";
import { revisionDigest } from "../../plan/revision-digest.ts";
import type { SignedApproval } from "../../plan/signed-approvals.ts";
import { isRollout } from "../../plan/step-kinds.ts";
import { changedPaths } from "../../scenario/revisions/changed-paths.ts";
import { encodeEnvelope } from "../../signing/dsse.ts";
import { profileOf } from "../../sveltos/profile.ts";
import { shortDigest } from "../../util/digest.ts";
import { withValueAt } from "../../util/field-path.ts";
import { mapStrings } from "../../util/json.ts";
import { type Fault, named } from "../fault.ts";
import { overriding, publishedBy } from "./tools.ts";

export const approvalBypassed: Fault = {
  name: "approval-bypassed",
  does: "A revision is let into the registry before it is approved.",
  aim: (site) =>
    publishedBy(site) && {
      caughtBy: named(site.claims, ["refused-before-approval", "needs-own-approval", "approved", "published"]),
      swap: ({ approvals }) => ({ approvals: overriding(approvals, { refusal: () => undefined }) }),
    },
};

export const approvalForged: Fault = {
  name: "approval-forged",
  does: "A revision is let through on approvals in the approvers' names, which were signed with somebody else's key.",
  aim(site) {
    const revision = publishedBy(site);
    if (!revision || !isRollout(site.step) || !site.step.approval.signed) return undefined;
    const forged = (approval: SignedApproval): SignedApproval => {
      const { privateKey } = generateKeyPairSync("ed25519");
      return { ...approval, envelope: encodeEnvelope(signApproval(site.plan, revision, approval, privateKey)) };
    };
    return {
      caughtBy: named(site.claims, ["approved"]),
      swap: ({ approvals }) => ({
        approvals: overriding(approvals, { signedFor: (publication) => approvals.signedFor(publication).map(forged) }),
      }),
    };
  },
};

export const appliedEarly: Fault = {
  name: "applied-early",
  does: "Somebody applies the revision to the management cluster by hand, before it is approved.",
  aim(site) {
    const revision = publishedBy(site);
    return (
      revision && {
        caughtBy: named(site.claims, ["applied", "written-by-argocd"]),
        async before({ fleet, secrets, catchUp, signal }) {
          await applyObjects(fleet.cluster(MANAGEMENT), restoreSecrets(revision.objects, secrets), signal);
          await catchUp();
        },
      }
    );
  },
};

export const editedAfterReview: Fault = {
  name: "edited-after-review",
  does: "The profile gains an invalid field after its approver has named its digest.",
  aim(site) {
    const revision = publishedBy(site);
    return (
      revision && {
        caughtBy: named(site.claims, ["checks", "changes-only", "approved"]),
        replan: (plan, secrets) => withUnreviewedField(plan, revision, secrets),
      }
    );
  },
};

/** The revision's objects, with a field that no reviewer saw and that Sveltos's schema lacks. */
export function unreviewedObjects({ objects }: Revision): KubeObject[] {
  return [...objects.slice(0, -1), withValueAt(profileOf({ objects }), "spec.unreviewed", true)];
}

/** The plan that the edited file would give, with the approval pinned to the digest that was reviewed. */
async function withUnreviewedField(plan: Plan, reviewed: Revision, secrets: Secrets): Promise<Plan> {
  const objects = unreviewedObjects(reviewed);
  const digest = revisionDigest(objects, reviewed.charts);
  const name = `r${reviewed.number}-${shortDigest(digest)}`;
  const edited: Revision = {
    ...reviewed,
    name,
    digest,
    objects,
    ociDigest: (await revisionArtifact(restoreSecrets(objects, secrets), digest)).digest,
    changed: reviewed.previous ? changedPaths(revisionOf(plan, reviewed.previous).objects, objects) : [],
  };
  const replanned: Plan = {
    ...plan,
    revisions: plan.revisions.map((revision) => (revision.id === reviewed.id ? edited : revision)),
    steps: plan.steps.map((step) =>
      isRollout(step) && step.revision === reviewed.id
        ? { ...step, approval: { ...step.approval, digest: reviewed.digest } }
        : step,
    ),
  };
  return mapStrings(replanned, (text) => (text === reviewed.id ? `${reviewed.record}/${name}` : text));
}
