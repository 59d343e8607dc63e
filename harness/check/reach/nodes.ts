import type { Labels } from "../../init/labels.ts";
import { describePool, distinctPools, isLabel, nodePoolsAskedIn } from "../../init/node-pools.ts";
import { InputError } from "../../util/errors.ts";
import type { Found } from "../read/objects.ts";
import type { Estate, Estates } from "./estate.ts";
import { textsOfObject } from "./reads.ts";
import { type Unchecked, uncheckedAs } from "./unchecked.ts";

const known = new WeakMap<Found, Labels[]>();

/** From `--node-labels KEY=VALUE,…`. */
export function poolOf(text: string): Labels {
  const pairs = text.split(",").map((pair) => pair.trim().split("="));
  if (!pairs.every(([key = "", value, extra]) => value !== undefined && extra === undefined && isLabel(key, value)))
    throw new InputError(`--node-labels takes one node's labels as KEY=VALUE,KEY=VALUE, not "${text}"`);
  const labels: Labels = Object.fromEntries(pairs);
  const [dropped] = pairs.find(([key = "", value]) => labels[key] !== value) ?? [];
  if (dropped)
    throw new InputError(`--node-labels gives one node two values of ${dropped}; repeat the option for another node`);
  return labels;
}

export function poolsAskedBy(objects: Found[]): Labels[] {
  return distinctPools(
    objects.flatMap((found) => {
      // Nothing of a Secret may reach the plan.
      if (found.object.kind === "Secret") return [];
      const pools =
        known.get(found) ??
        nodePoolsAskedIn([...textsOfObject(found), ...(found.remoteFiles ?? []).map(({ bytes }) => String(bytes))]);
      known.set(found, pools);
      return pools;
    }),
  );
}

/** Git does not say which nodes a cluster has. Those that pods asked for at the base are taken to be there. */
export function uncheckedNodes({ before, after }: Estates, given: Labels[]): Unchecked[] {
  const assumed = [...given, ...poolsAskedBy(deployedBy(before))];
  const isThere = (pool: Labels): boolean =>
    assumed.some((node) => Object.entries(pool).every(([key, value]) => node[key] === value));
  return deployedBy(after).flatMap((found) =>
    poolsAskedBy([found])
      .filter((pool) => !isThere(pool))
      .map(describePool)
      .map((pool) =>
        uncheckedAs(
          found,
          `pods newly ask for a node with ${pool}; if your clusters have one, give --node-labels ${pool}`,
        ),
      ),
  );
}

function deployedBy(estate: Estate): Found[] {
  return [...new Set(estate.profiles.flatMap((profile) => [profile, ...estate.readBy(profile)]))];
}
