import { RigError } from "../../util/errors.ts";
import { listed } from "../../util/words.ts";

const EVERY_MS = 15_000;
/** Longer than a busy server takes to answer, and than a pod takes to start again. */
const PATIENCE_MS = 45_000;

/** Calls `fail` once a part that is up has been unhealthy for long, while others start. Gives the way to stop. */
export function watchStartUp(faults: () => Promise<string[]>, fail: (error: unknown) => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const check = async (sickSince: number | undefined): Promise<void> => {
    const asked = performance.now();
    const found = await faults();
    if (timer === undefined) return;
    if (found.length === 0) return schedule(undefined, EVERY_MS);
    // One probe proves little if this process itself was held up.
    if (sickSince === undefined || performance.now() - sickSince < PATIENCE_MS)
      return schedule(sickSince ?? asked, EVERY_MS / 3);
    fail(new RigError(`For ${PATIENCE_MS / 1000} s, ${listed(found, "; ", 3)}`));
  };
  const schedule = (sickSince: number | undefined, ms: number): void => {
    timer = setTimeout(() => check(sickSince).catch(fail), ms).unref();
  };
  schedule(undefined, EVERY_MS);
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
