import { posix } from "node:path";
import ignore from "ignore";
import { isWithin } from "./kustomization.ts";

export const IGNORE_FILE = ".sourceignore";

const VERSION_CONTROL = [".git/", ".gitignore", ".gitmodules", ".gitattributes"];
/** Flux leaves these out only while a source has no rule of its own. */
const BY_DEFAULT = [
  ...["jpg", "jpeg", "gif", "png", "wmv", "flv", "tar.gz", "zip"].map((ending) => `*.${ending}`),
  ...[".github/", ".circleci/", ".travis.yml", ".gitlab-ci.yml", "appveyor.yml", ".drone.yml", "cloudbuild.yaml"],
  ...["codeship-services.yml", "codeship-steps.yml", ".goreleaser.yml", ".sops.yaml", ".flux.yaml"],
];

/**
 * Whether Flux leaves a file out of an artifact, given the text of each `.sourceignore` by its path, and `spec.ignore`.
 * The last rule that matches decides, and unlike in Git it can bring a file back from a directory that is left out.
 */
export function sourceIgnore(files: Map<string, string>, ofSpec = ""): (path: string) => boolean {
  const outermostFirst = [...files].sort(([a], [b]) => a.split("/").length - b.split("/").length);
  const own = [...outermostFirst, [IGNORE_FILE, ofSpec] as const].flatMap(([file, text]) =>
    text
      .split(/\r?\n/)
      .filter((line) => line.trim() !== "" && !line.startsWith("#"))
      .map((line) => ruleOf(line, posix.dirname(file))),
  );
  const rules = [
    ...[...VERSION_CONTROL, ...(own.length > 0 ? [] : BY_DEFAULT)].map((line) => ruleOf(line, ".")),
    ...own,
  ];
  return (path) => rules.findLast(({ matches }) => matches(path))?.leavesOut ?? false;
}

function ruleOf(line: string, directory: string): { leavesOut: boolean; matches(path: string): boolean } {
  const pattern = ignore({ ignorecase: false }).add(line.replace(/^!/, ""));
  return {
    leavesOut: !line.startsWith("!"),
    matches: (path) => isWithin(path, directory) && pattern.ignores(posix.relative(directory, path)),
  };
}
