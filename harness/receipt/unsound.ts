import { describePlace, type Place } from "../util/errors.ts";

/** A receipt that cannot be trusted: exit status 4. Each problem leads with its place. */
export class UnsoundError extends Error {
  override readonly name: string = "UnsoundError";
  readonly problems: string[];

  constructor(problems: string[]) {
    super(problems.join("\n"));
    this.problems = problems;
  }
}

/** The evidence is intact, but today's judge finds that it contradicts a claim that passed. */
export class JudgeDisagreesError extends UnsoundError {
  override readonly name = "JudgeDisagreesError";
}

export function unsound(cause: string, place: Place): UnsoundError {
  return new UnsoundError([problemAt(cause, place)]);
}

export function problemAt(cause: string, place: Place): string {
  return `${describePlace(place)}: ${cause}`;
}
