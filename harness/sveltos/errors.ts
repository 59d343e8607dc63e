/** What the revision itself causes, so that no retry gets past it. */
const PERMANENT = [
  // Go's templates, in a profile's values, in a ConfigMap, or in a chart.
  /template: .*(executing|not defined|unexpected|unclosed|missing value|bad character)|(parse|execution) error (at|in)|map has no entry for key/s,
  /values don't meet the specifications of the schema/,
  /error converting YAML to JSON|YAML parse error|error unmarshaling JSON|yaml: line \d+/,
  /referenced resource.* does not exist|(ConfigMap|Secret)s?\b.* (not found|does not exist)/is,
  /failed to create typed patch object|field not declared in schema/,
  / is invalid: /,
];

/** Sveltos gets past these by uninstalling the release, and a webhook or a policy may change its mind. */
const MAY_HEAL = /immutable|updates to statefulset spec|webhook|admission|forbidden/i;

/** How long such an error must last. A classifier's label, or an object that a template looks up, may still be on its way. */
export const PERMANENT_AFTER_MS = 30_000;

export function isPermanentError(message: string): boolean {
  return PERMANENT.some((pattern) => pattern.test(message)) && !MAY_HEAL.test(message);
}

export function isConflict(message: string): boolean {
  return /cannot manage chart|conflict|currently (managed|deployed)/i.test(message);
}
