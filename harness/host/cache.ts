import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { messageOf, RigError } from "../util/errors.ts";

/** Where programs and sources are kept between runs. It may not exist yet. */
export function cacheDir(): string {
  return userDirectory(process.env.FLEETPROOF_CACHE, process.env.XDG_CACHE_HOME, ".cache");
}

/** Holds one directory for each run that is going on, was kept, or could not be removed. It may not exist yet. */
export function liveRunsDir(): string {
  return join(userDirectory(process.env.FLEETPROOF_STATE, process.env.XDG_STATE_HOME, ".local/state"), "live");
}

/** The user's own settings. It need not exist. */
export function settingsFile(): string {
  const { FLEETPROOF_CONFIG, XDG_CONFIG_HOME } = process.env;
  return FLEETPROOF_CONFIG || join(userDirectory(undefined, XDG_CONFIG_HOME, ".config"), "config.yaml");
}

function userDirectory(own: string | undefined, xdg: string | undefined, belowHome: string): string {
  if (own) return resolve(own);
  // The XDG specification says to ignore a relative path.
  return join(xdg && isAbsolute(xdg) ? xdg : join(homedir(), belowHome), "fleetproof");
}

export function refuseCache(error: unknown): never {
  throw new RigError(`Cannot use the cache (${messageOf(error)}). Set FLEETPROOF_CACHE to a directory of yours.`);
}
