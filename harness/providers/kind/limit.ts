import type { Provisioning } from "../../host/programs/program.ts";
import { RigError } from "../../util/errors.ts";
import { withTimeout } from "../../util/timeout.ts";
import { listed } from "../../util/words.ts";

const LIMIT_MINUTES = 15;
const REMIND_MS = 20_000;

/**
 * Says what it is waiting for, and gives up on something that a stuck engine or a throttled pull would make endless.
 * `why` explains the wait.
 */
export async function withinLimit<T>(
  what: string,
  { signal, progress }: Provisioning,
  work: (signal: AbortSignal) => Promise<T>,
  why: () => string[] = () => [],
): Promise<T> {
  const waitedFor = (): string => (why().length > 0 ? `${what}: ${listed(why(), "; ", 3)}` : what);
  const reminder = setInterval(() => progress(`Still waiting for ${waitedFor()}`), REMIND_MS);
  const late = (): Error => new RigError(`Gave up after ${LIMIT_MINUTES} minutes of waiting for ${waitedFor()}`);
  return withTimeout(LIMIT_MINUTES * 60_000, signal, work, late).finally(() => clearInterval(reminder));
}
