import { PROVIDER_TRAITS } from "../../plan/fleet.ts";
import { ADDON_CONTROLLER } from "../../sveltos/names.ts";
import type { Audit } from "./audit.ts";
import { type Answer, met, metUnless, missed } from "./demand.ts";

export function onProvider(allowed: string[], { receipt: { run } }: Audit): Answer {
  const observed = `the run was on ${run.provider}`;
  return allowed.includes(run.provider) ? met(observed) : missed(`${observed}, not on ${allowed.join(" or ")}`);
}

/** By what ran, and not by what the plan asked for. An upgrade runs two versions. */
export function onSveltos(allowed: string[], { history }: Audit): Answer {
  const controllers = history.of("component").filter(({ name }) => name === ADDON_CONTROLLER.name);
  if (controllers.length === 0) return missed(`the run names no ${ADDON_CONTROLLER.name}`);
  const bare = (version: string): string => version.replace(/^v/, "");
  const misses = controllers.flatMap(({ version, kind, supplied, substitution }) => {
    if (supplied || kind !== "real" || (substitution && !substitution.mirrored))
      return `another ${ADDON_CONTROLLER.name} ran in place of the released one, so its version is not known`;
    return allowed.map(bare).includes(bare(version)) ? [] : `${version} ran, not ${allowed.join(" or ")}`;
  });
  return metUnless(
    [...new Set(misses)],
    `${[...new Set(controllers.map(({ version }) => version))].join(" and ")} ran`,
  );
}

export function withoutStandIns({ receipt: { standIns, run, components } }: Audit): Answer {
  if (standIns.length > 0) return missed(`the run had ${standIns.join(", ")}`);
  if (PROVIDER_TRAITS[run.provider].alwaysHasStandIns)
    return missed(`the ${run.provider} provider always has stand-ins`);
  return components.length > 0 ? met("every component was real") : missed("the run lists no components");
}

export function withoutSubstitutions({ receipt }: Audit): Answer {
  const { imagesSubstituted = [], imagesMirrored = [], supplied = [], sources, components, run } = receipt;
  const misses = [
    ...imagesSubstituted.map(({ asked, ran }) => `the image ${ran} ran in place of ${asked}`),
    ...imagesMirrored.map(({ asked }) => `a mirror gave ${asked}, which no digest pins`),
    ...supplied.map((program) => `the program ${program} was supplied`),
    ...sources.flatMap(({ name, locked, unpinned }) => (locked || unpinned ? [] : `${name} was a local copy`)),
    ...(run.judge === 1 ? ["a receipt of judge 1 does not record every substitution"] : []),
    ...(components.length === 0 ? ["the run lists no components"] : []),
  ];
  return metUnless(misses, "no image, chart or program was replaced");
}
