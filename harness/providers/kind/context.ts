import { RigError } from "../../util/errors.ts";
import { withTimeout } from "../../util/timeout.ts";
import type { FleetRequest } from "../provider.ts";
import type { Engine } from "./engine.ts";

/** A request, with the programs that will serve it. */
export interface KindContext extends FleetRequest {
  engine: Engine;
  /** The path of the pinned `kind`. */
  kind: string;
}

const LIMIT_MINUTES = 15;

/** Gives up on something that a stuck engine or a throttled pull would make endless. `why` explains the wait. */
export function withinLimit<T>(
  what: string,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
  why: () => Promise<string[]> = async () => [],
): Promise<T> {
  return withTimeout(LIMIT_MINUTES * 60_000, signal, work, async () => {
    const reasons = await why().catch(() => []);
    return new RigError([`Gave up after ${LIMIT_MINUTES} minutes of waiting for ${what}.`, ...reasons].join("\n"));
  });
}
