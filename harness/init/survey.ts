import { describeRef, type ObjectRef, refOf } from "../kube/objects.ts";
import { entriesOf } from "../scenario/revisions/embedded-yaml.ts";
import type { DriftInput } from "../steps/drift.ts";
import { knownAfterPatches } from "../sveltos/patches.ts";
import { detectsDrift } from "../sveltos/profile.ts";
import { type Json, sameJson } from "../util/json.ts";
import { cautionsFor } from "./cautions.ts";
import { type Deployed, deployedBy, type RenderEntry, UNKNOWN } from "./deployed.ts";
import { type DriftChoice, driftChoices, excludedChoices } from "./drift-target.ts";
import type { Cluster } from "./fleet.ts";
import { audienceOf } from "./obstacles.ts";
import { type Profile, type ProfileFile, withPrerequisites } from "./profiles.ts";
import { objectsUnder } from "./references.ts";

/** A step that is not `active` is written as a comment, and `comment` says why. */
export type Drift = { comment: string; active: boolean; body: DriftInput };

export interface Survey {
  drifts: Drift[];
  cautions: string[];
  /** The objects that a profile's templates put on every one of these clusters. */
  templated(profile: Profile, clusters: string[]): ObjectRef[];
}

type Contents = [cluster: Cluster, deployed: Deployed][];

const EXAMPLE: DriftChoice = {
  target: { apiVersion: "apps/v1", kind: "Deployment", namespace: "NAMESPACE", name: "NAME" },
  set: { "spec.replicas": 0 },
};

/** Looks into what the profiles deploy, for drifts to try, objects to expect, and what may go wrong. */
export async function survey(file: ProfileFile, clusters: Cluster[], render: RenderEntry): Promise<Survey> {
  const { profiles, others } = file;
  const all = new Map<Profile, Contents>();
  for (const profile of profiles) {
    const contents: Contents = [];
    for (const cluster of audienceOf(profile, file, clusters))
      contents.push([cluster, await deployedBy(profile, cluster, others, render)]);
    all.set(profile, contents);
  }
  const sampleOf = (profile: Profile): Deployed => all.get(profile)?.at(-1)?.[1] ?? { objects: [], gaps: [] };
  const repairs = [...all].map(([profile, contents]) => repairedDrift(profile, contents, file));
  return {
    drifts: [
      // First, since a repair drops the excluded field, and to add it again can count as drift.
      ...[...all].flatMap(([profile, contents]) => ignoredDrift(profile, contents)).slice(-1),
      repairs.findLast(({ active }) => active) ?? (repairs.at(-1) as Drift),
    ],
    cautions: profiles.flatMap((profile) =>
      cautionsFor(profile, sampleOf(profile), withPrerequisites(profile, profiles).map(sampleOf)),
    ),
    templated: (profile, names) =>
      templatedOnAll(profile, all.get(profile)?.filter(([{ name }]) => names.includes(name)) ?? []),
  };
}

function repairedDrift(profile: Profile, contents: Contents, { others }: ProfileFile): Drift {
  const { spec } = profile;
  const { choice, clusters } = firstChoice(contents, (cluster, { objects }) => {
    const patches = objectsUnder(["patchesFrom"], profile, cluster, others).flatMap(entriesOf);
    return driftChoices(objects, spec, patches);
  });
  const body = { name: "drift", clusters, ...(choice ?? EXAMPLE) };
  if (choice && detectsDrift(profile.object)) {
    const comment = `${choice.set ? "Changes" : "Deletes"} ${describeRef(choice.target)} behind Sveltos's back. Sveltos, and nobody else, must put it back.`;
    return { comment, active: true, body };
  }
  const [gap] = contents.flatMap(([, { gaps }]) => gaps);
  const reasons = [
    detectsDrift(profile.object)
      ? ""
      : `syncMode is ${spec.syncMode ?? "Continuous"}, and Sveltos repairs drift only under ContinuousWithDriftDetection.`,
    choice ? "" : `No object was found that is safe to change${gap ? ` (${gap})` : ""}; name one as the target.`,
  ];
  return { comment: `The drift step is left out. ${reasons.filter(Boolean).join(" ")}`, active: false, body };
}

function ignoredDrift(profile: Profile, contents: Contents): Drift[] {
  const { choice, clusters } = firstChoice(contents, (_, { objects }) => excludedChoices(objects, profile.spec));
  if (!choice || !detectsDrift(profile.object)) return [];
  const comment = "Changes a field that driftExclusions name. Sveltos must leave it alone.";
  return [{ comment, active: true, body: { name: "exclusion", clusters, ...choice, ignored: true } }];
}

/** The first cluster's best choice, and the clusters that share it. */
function firstChoice(
  contents: Contents,
  choose: (cluster: Cluster, deployed: Deployed) => DriftChoice[],
): { choice: DriftChoice | undefined; clusters: string[] } {
  const choices = contents.map(([cluster, deployed]) => ({ name: cluster.name, own: choose(cluster, deployed) }));
  const choice = choices[0]?.own[0];
  const sharing = choices.filter(({ own }) => !choice || own.some((one) => sameJson(one, choice)));
  return { choice, clusters: sharing.map(({ name }) => name) };
}

function templatedOnAll({ spec }: Profile, contents: Contents): ObjectRef[] {
  const [first = [], ...rest] = contents.map(([, { objects }]) =>
    objects
      .filter(({ object, templated }) => templated && knownAfterPatches(object, spec as Json))
      .map(({ object }) => refOf(object))
      .filter((ref) => !JSON.stringify(ref).includes(UNKNOWN)),
  );
  return first.filter((ref) => rest.every((refs) => refs.some((other) => sameJson(ref, other))));
}
