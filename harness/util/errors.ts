export interface Place {
  file: string;
  line?: number;
  column?: number;
}

/** Bad input or usage: exit status 2. The message leads with the place, as compilers do. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly place: Place | undefined;
  /** The message, less its place. */
  readonly reason: string;

  constructor(cause: string, place?: Place) {
    super(place ? `${describePlace(place)}: ${cause}` : cause);
    this.place = place;
    this.reason = cause;
  }
}

/** The scenario is sound, but needs a capability or a source that this run lacks. */
export class UnavailableError extends InputError {}

/** Sveltos would take it, but no plan can say what must come of it. */
export class UnplannableError extends InputError {}

/** The machine lacks something, or a component broke: exit status 3. The message gives the fix. */
export class RigError extends Error {
  override readonly name = "RigError";
}

/** A pinned source that is not in the cache could not be downloaded. */
export class DownloadError extends RigError {}

export function describePlace({ file, line, column }: Place): string {
  return [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined).join(":");
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return error.errors.map(messageOf).join("\n");
  return error instanceof Error ? error.message : String(error);
}
