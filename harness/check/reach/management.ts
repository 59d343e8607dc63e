import { describeRef } from "../../kube/objects.ts";
import { SELF_REGISTRATION } from "../../sveltos/cluster.ts";
import { isClusterKind } from "../../sveltos/names.ts";
import { deploysLocally } from "../../sveltos/profile.ts";
import type { Reference } from "../../sveltos/references.ts";
import { confinedReferences, hasAction } from "../../sveltos/templates.ts";
import { sameJson } from "../../util/json.ts";
import { SIDES } from "../read/snapshot.ts";
import type { Estate, Estates, FoundProfile } from "./estate.ts";
import { clusterName, type Member } from "./members.ts";
import { mentions, textOfObject } from "./reads.ts";
import { type Unchecked, uncheckedAs } from "./unchecked.ts";

/** A profile that deploys to the management cluster may make what another reads there, and no rehearsal joins the two. */
export function uncheckedMadeObjects(estates: Estates, members: Member[]): Unchecked[] {
  const self = members.find((member) => clusterName(member) === clusterName(SELF_REGISTRATION));
  const [before = [], after = []] = SIDES.map((side) => {
    const estate = estates[side];
    const held = self?.[side] ? estate.heldBy(self[side]) : [];
    return estate.profiles
      .filter((profile) => held.includes(profile) || deploysLocally(profile.object))
      .map((profile) => ({
        profile,
        estate,
        digests: [profile, ...estate.readBy(profile)].map(({ digest }) => digest),
      }));
  });
  const changed = [...before, ...after].filter(
    (one) => ![before, after].every((all) => all.some(({ digests }) => sameJson(digests, one.digests))),
  );
  if (changed.length === 0) return [];
  return estates.after.profiles.flatMap((reader) => {
    const [first] = confinedReferences(reader.object)
      .filter((reference) => !isClusterKind(reference.kind) && estates.after.namedBy(reference).length === 0)
      .flatMap((reference) =>
        changed
          .filter(({ profile, estate }) => profile.key !== reader.key && mayMake(profile, estate, reference))
          .map(({ profile }) => ({ reference, profile })),
      );
    if (!first) return [];
    const cause = `it reads ${describeRef(first.reference)}, which the changed profile ${first.profile.name} may deploy to the management cluster`;
    return uncheckedAs(reader, cause, first.reference.path);
  });
}

function mayMake(profile: FoundProfile, estate: Estate, { kind, name }: Reference): boolean {
  const read = estate.readBy(profile);
  const { helmCharts = [], policyRefs = [], kustomizationRefs = [] } = profile.spec;
  const isUnseen =
    helmCharts.length + kustomizationRefs.length > 0 ||
    policyRefs.some(({ remoteURL }) => remoteURL) ||
    read.some(({ object, files }) => !files && object.spec !== undefined);
  const text = read.map(textOfObject).join("\n");
  return isUnseen || (mentions(text, kind) && (mentions(text, name) || hasAction(name) || hasAction(text)));
}
