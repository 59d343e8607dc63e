import { describeRef, refOf } from "../kube/objects.ts";
import type { RolloutInput } from "../steps/rollout/fields.ts";
import { selects } from "../sveltos/selection.ts";
import { formatPath } from "../util/field-path.ts";
import type { JsonObject } from "../util/json.ts";
import { type Fleet, hasSelector, reachOf, unusedName } from "./fleet.ts";
import { type ChartDirectory, redirectsOf, signaturesOf } from "./local-charts.ts";
import { type Profile, type ProfileFile, rootsOf } from "./profiles.ts";

/** With the words that explain it in the scenario. */
export type Rollout = { comment: string; profile: Profile; body: RolloutInput };

type Narrowing = { how: string; set: JsonObject; remove?: string[]; changes: string[]; reaches: string[] };

const APPROVER = "platform-team";

/** Prerequisites go out as they are. Each other profile goes to a pilot, and then out as it is. */
export function rolloutsFor(
  { profiles, others }: ProfileFile,
  fleet: Fleet,
  file: string,
  directories: ChartDirectory[],
): Rollout[] {
  const roots = rootsOf(profiles);
  const names = new Set<string>();
  return profiles.flatMap((profile) => {
    const redirects = redirectsOf(profile, directories);
    const signatures = signaturesOf(profile, directories);
    const unsigned = signatures.length > 0 ? ", and no signature is verified" : "";
    const redirected =
      Object.keys(redirects).length > 0 ? ` The chart comes from your directory, not its repository${unsigned}.` : "";
    const step = (
      stem: string,
      comment: string,
      { set, remove = [], ...rest }: Partial<RolloutInput> & { reaches: string[] },
    ): Rollout => {
      const [fields, removed] = [{ ...redirects, ...set }, [...signatures, ...remove]];
      const body = {
        name: freshName(profiles.length > 1 ? `${stem}-${profile.name}` : stem, names),
        file,
        ...(profiles.length > 1 ? { profile: profile.name } : {}),
        ...(Object.keys(fields).length > 0 ? { set: fields } : {}),
        ...(removed.length > 0 ? { remove: removed } : {}),
        ...rest,
        approval: { by: APPROVER },
      };
      return { comment: comment + redirected, profile, body };
    };
    const selected = reachOf(profile, others, fleet.clusters).map(({ name }) => name);
    const what = describeRef(refOf(profile.object));
    if (!roots.includes(profile))
      return [step("prerequisite", `${what}, which another depends on.`, { reaches: selected })];
    if (profile.spec.setRefs?.length)
      return [
        step("rollout", `${what}. Its sets begin with these clusters, and must keep to them.`, { reaches: selected }),
      ];
    const pilot = narrowingOf(profile, fleet);
    if (!pilot)
      return [step("rollout", `${what} names one cluster, so there is no pilot to widen.`, { reaches: selected })];
    const { how, changes, ...edit } = pilot;
    const rest = selected.filter((name) => !pilot.reaches.includes(name));
    return [
      step("pilot", `${what}, narrowed ${how}. Every other cluster must stay untouched.`, edit),
      step("widen", "The profile as you wrote it. Only its reach changes, and the pilot is not deployed again.", {
        changesOnly: changes,
        reaches: rest,
      }),
    ];
  });
}

/** A valid scenario or step name that is not yet taken. */
export function freshName(text: string, taken = new Set<string>()): string {
  const stem = text
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 60)
    .replace(/-$/, "");
  return unusedName(stem, taken);
}

function narrowingOf(profile: Profile, { clusters, pilotKey }: Fleet): Narrowing | undefined {
  const [first, ...others] = profile.spec.clusterRefs ?? [];
  if (hasSelector(profile)) {
    const label = formatPath(["spec", "clusterSelector", "matchLabels", pilotKey]);
    const remove = first ? ["spec.clusterRefs"] : [];
    const pilots = clusters.filter(
      (cluster) => cluster.labels[pilotKey] !== undefined && selects(profile.object, cluster),
    );
    return {
      how: `to the clusters labelled ${pilotKey}=pilot`,
      set: { [label]: "pilot" },
      ...(first ? { remove } : {}),
      changes: [label, ...remove],
      reaches: pilots.map(({ name }) => name),
    };
  }
  if (!first?.name || others.every(({ name }) => name === first.name)) return undefined;
  const set = { "spec.clusterRefs": [first as JsonObject] };
  return { how: "to the first cluster that it names", set, changes: ["spec.clusterRefs"], reaches: [first.name] };
}
