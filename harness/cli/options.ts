import { InvalidArgumentError, Option } from "commander";
import { DELIVERY_NAMES } from "../plan/delivery.ts";
import { PROVIDER_NAMES } from "../plan/fleet.ts";
import { DEFAULT_VERSION, VERSION_NAMES, versionNamed } from "../sveltos/versions.ts";
import { DURATION, durationMs } from "../util/duration.ts";
import { RepeatableOption } from "./repeats.ts";

export function repeatable(flags: string, description: string): Option {
  return new RepeatableOption(flags, description);
}

export function counting(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value) => {
    if (!/^[1-9]\d{0,3}$/.test(value)) throw new InvalidArgumentError("It must be a whole number from 1 to 9999.");
    return Number(value);
  });
}

export function duration(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value) => {
    if (!DURATION.test(value) || durationMs(value) === 0)
      throw new InvalidArgumentError("It must be a duration such as 90s or 5m.");
    return value;
  });
}

export const json = (): Option => new Option("--json", "print JSON to standard output");

export const provider = (): Option =>
  new Option("--provider <name>", "where clusters come from (default: embedded on Linux, else kind)").choices(
    PROVIDER_NAMES,
  );

export const source = (): Option =>
  repeatable("--source <name=path>", "a local copy of an external chart, manifest or Flux source");

export const locked = (): Option =>
  new Option("--locked", "refuse an external source that source-lock.yaml does not pin");

export const placeholder = (): Option =>
  repeatable("--placeholder <file>", "Secrets and ConfigMaps that are not in Git; Secret/NAMESPACE/NAME makes one up");

export const sveltosVersion = (): Option =>
  new Option("--sveltos-version <version>", `${VERSION_NAMES.join(" or ")} (default: ${DEFAULT_VERSION})`).argParser(
    (value) => {
      const version = versionNamed(value);
      if (!version)
        throw new InvalidArgumentError(
          `It must be ${VERSION_NAMES.join(" or ")}. For another, give --component addon-controller=….`,
        );
      return version;
    },
  );

export const component = (): Option =>
  repeatable("--component <name=path>", "your own build of a Sveltos program, as a PATH or as oci://IMAGE");

/** What varies a scenario. */
export const planOptions = (): Option[] => [
  counting("--fleet-size <n>", "resize the scenario's groups to this many workload clusters"),
  new Option("--kubernetes-version <version>", "for every cluster that names none").argParser((value) => {
    if (!/^v?1\.\d+(\.\d+)?$/.test(value)) throw new InvalidArgumentError("It must be a version such as 1.34.3.");
    return value;
  }),
  sveltosVersion(),
  new Option("--delivery <how>", "what takes a digest to the management cluster").choices(DELIVERY_NAMES),
];

export const providerOptions = (): Option[] => [
  provider(),
  component(),
  repeatable("--context <cluster=context>", "kubeconfig provider: the context of each cluster, and of management"),
  new Option("--kubeconfig <file>", "kubeconfig provider: the file that holds those contexts"),
  new Option("--node-image <ref>", "kind provider: the image of the nodes"),
  repeatable("--image <from=to>", "kind provider: run another image in place of this one"),
  repeatable("--image-mirror <host=url>", "kind provider: pull that registry's images from a mirror"),
];

/** Of every command that starts a fleet. */
export const fleetOptions = (): Option[] => [
  ...providerOptions(),
  new Option("--yes", "kubeconfig provider: allow the changes that it lists"),
  source(),
  new Option("--out <dir>", "where receipts go (default: runs)"),
  repeatable("--sign <key>", "sign each receipt with this private key"),
  new Option("--keep", "leave the fleet running, and print how to reach it"),
  new Option("--keep-on-failure", "likewise, unless the run passes"),
  json(),
];

export const jobs = (): Option => counting("--jobs <n>", "the most runs at once (default: what memory holds)");
