import { urlForMessage } from "../clients/http/send.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { InputError, type Place, RigError } from "../util/errors.ts";
import { describeSource } from "./identity.ts";

/** For an answer other than 200. Only absence is the user's mistake. */
export function refusalOf(request: SourceRequest, url: URL, status: number): InputError | RigError {
  const refusal = `Cannot fetch ${request.name}: ${urlForMessage(url)} answered ${status}.`;
  if (status !== 404 && status !== 410) return new RigError(refusal);
  return new InputError(`${refusal} Check its address. ${useOwnCopy(request)}`);
}

export function useOwnCopy({ name }: SourceRequest): string {
  return `To use a copy of your own, pass --source ${name}=PATH.`;
}

export function digestMismatch(
  request: SourceRequest,
  pin: { digest: string; place?: Place },
  served: string,
  fix = "If you trust the change, run `fleetproof lock --update`.",
): InputError {
  const cause = `${describeSource(request)} is pinned at ${pin.digest}, but its origin now serves ${served}`;
  return new InputError(`Digest mismatch: ${cause}. ${fix}`, pin.place);
}
