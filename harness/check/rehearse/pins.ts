import type { Provisioning } from "../../host/programs/program.ts";
import type { SourceRequest } from "../../plan/fleet.ts";
import { addressOf, describeSource } from "../../sources/identity.ts";
import { lockSources } from "../../sources/lock.ts";
import { readPins, writePins } from "../../sources/lock-file.ts";
import { readOverrides } from "../../sources/overrides.ts";
import { InputError } from "../../util/errors.ts";

export interface Unpinned {
  address: string;
  digest: string;
}

export interface PinOptions extends Provisioning {
  /** The user's, which is only read. */
  ownLock: string;
  /** What the runs go by. */
  lockFile: string;
  overrides: Record<string, string>;
}

/** Pins, for one check, the charts that the user's lock does not. Each origin is asked once. */
export class Pins {
  readonly #fetched = new Map<string, Promise<Unpinned>>();

  constructor(readonly options: PinOptions) {}

  /** Those that had no pin. */
  async pin(requests: SourceRequest[]): Promise<Unpinned[]> {
    const { ownLock, lockFile, signal } = this.options;
    const pinOf = readPins(ownLock);
    const pinned = requests.flatMap((request) => pinOf(request) ?? []);
    if (pinned.length > 0) await writePins(lockFile, pinned, signal);
    const unpinned: Unpinned[] = [];
    for (const request of await this.#lacking(requests)) {
      const address = addressOf(request);
      const fetched =
        this.#fetched.get(address) ??
        lockSources([request], lockFile, this.options).then(([source]) => ({ address, digest: source?.digest ?? "" }));
      this.#fetched.set(address, fetched);
      unpinned.push(await fetched);
    }
    return unpinned;
  }

  async refuseUnpinned(requests: SourceRequest[]): Promise<void> {
    const [request] = await this.#lacking(requests);
    if (!request) return;
    const fix = "to pin it, save the scenario beside the lock with --write-scenario, and run `fleetproof lock` on that";
    throw new UnpinnedError(`--locked: ${describeSource(request)} has no pin; ${fix}`, { file: this.options.ownLock });
  }

  async #lacking(requests: SourceRequest[]): Promise<SourceRequest[]> {
    const supplied = await readOverrides(requests, this.options.overrides);
    const pinOf = readPins(this.options.ownLock);
    return requests.filter((request) => !supplied.has(request) && !pinOf(request));
  }
}

export class UnpinnedError extends InputError {}
