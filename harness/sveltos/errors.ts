/** What the revision itself causes, so that no retry gets past it. */
const PERMANENT = [
  // Go's templates, in a profile's values, in a ConfigMap, or in a chart.
  /template: .*(executing|not defined|unexpected|unclosed|missing value|bad character)|(parse|execution) error (at|in)|map has no entry for key/s,
  /values don't meet the specifications of the schema/,
  /error converting YAML to JSON|YAML parse error|error unmarshaling JSON|yaml: line \d+/,
  /referenced resource.* does not exist|\b(ConfigMap|Secret)s? "[^"]+" not found/is,
  /failed to create typed patch object|field not declared in schema/,
  / is invalid: /,
];

/** Sveltos gets past these by uninstalling the release, a webhook or a policy may change its mind, and credentials may be mended. */
const MAY_HEAL = /immutable|updates to statefulset spec|webhook|admission|forbidden|-kubeconfig" not found/i;

const CONFLICT = /cannot manage chart|conflict|currently (managed|deployed)/i;

const LOST_UPDATE = /the object has been modified/;

/** Verdicts rest on these words, so none of them is taken out of a message for being a secret value too. */
export const TELLING_WORDS = [...PERMANENT, MAY_HEAL, CONFLICT, LOST_UPDATE]
  .map(({ source }) => source.replace(/\\./g, " "))
  .flatMap((words) => [words, words.replace(/\b[a-z]/g, (first) => first.toUpperCase()), words.toUpperCase()])
  .join(" ");

/** How long such an error must last. A classifier's label, or an object that a template looks up, may still be on its way. */
export const PERMANENT_AFTER_MS = 30_000;

export function isPermanentError(message: string): boolean {
  return PERMANENT.some((pattern) => pattern.test(message)) && !MAY_HEAL.test(message);
}

/** Sveltos lost a race for its own status, which says nothing of the cluster. */
export function isLostUpdate(message: string): boolean {
  return LOST_UPDATE.test(message);
}

export function isConflict(message: string): boolean {
  return CONFLICT.test(message);
}

/** A permanent error in a line of the controller's log. That of a template in `helmCharts` reaches no status. */
export function loggedError(line: string): { summary: string; message: string } | undefined {
  const [, quoted, summary] = /^E\d{4} .*? err=("(?:[^"\\]|\\.)*").* ClusterSummary="([^"]+)"/.exec(line) ?? [];
  // It quotes the whole template, which is all of the chart's values.
  const message = quoted
    ?.slice(1, -1)
    .replaceAll(/\\(["\\])/g, "$1")
    .replace(/error executing template ".*?": (?=template:)/, "");
  return summary && message && isPermanentError(message) ? { summary, message } : undefined;
}

export const RANGE_FAULT =
  'Sveltos installs such a chart, but fails with "invalid semantic version" whenever it deploys the release again, which may be at once';
