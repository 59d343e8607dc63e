import { setMaxListeners } from "node:events";
import { RigError } from "../../util/errors.ts";
import type { FleetRequest } from "../provider.ts";
import type { Engine } from "./engine.ts";

/** A request, with the programs that will serve it. */
export interface Rig extends FleetRequest {
  engine: Engine;
  /** The path of the pinned `kind`. */
  kind: string;
}

const LIMIT_MINUTES = 15;

/** Gives up on something that a stuck engine or a throttled pull would make endless. `why` explains the wait. */
export async function withinLimit<T>(
  what: string,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
  why: () => Promise<string[]> = async () => [],
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), LIMIT_MINUTES * 60_000);
  const either = AbortSignal.any([signal, limit.signal]);
  setMaxListeners(0, either);
  try {
    return await work(either);
  } catch (error) {
    if (signal.aborted || !limit.signal.aborted) throw error;
    const reasons = await why().catch(() => []);
    throw new RigError([`Gave up after ${LIMIT_MINUTES} minutes of waiting for ${what}.`, ...reasons].join("\n"));
  } finally {
    clearTimeout(timer);
  }
}
