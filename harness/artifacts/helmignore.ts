import { posix } from "node:path";
import { InputError, type Place } from "../util/errors.ts";

export type IsIgnored = (path: string, isDirectory: boolean) => boolean;

/** Helm adds this rule to every chart's own. */
const HIDDEN_TEMPLATES = "templates/.?*";

/** Helm's rules, which are not Git's: there is no `**`, and `!pattern` leaves out all that does not match. */
export function parseHelmignore(text: string, file: string): IsIgnored {
  const rules = [...text.split("\n"), HIDDEN_TEMPLATES]
    .map((line, index) => ({ pattern: line.trim(), place: { file, line: index + 1 } }))
    .filter(({ pattern }) => pattern !== "" && !pattern.startsWith("#"))
    .map(({ pattern, place }) => ruleOf(pattern, place));
  return (path, isDirectory) => rules.some((rule) => rule(path, isDirectory));
}

function ruleOf(line: string, place: Place): IsIgnored {
  if (line.includes("**")) throw new InputError("Helm does not take ** in .helmignore; use *", place);
  const negated = line.startsWith("!");
  const directoriesOnly = line.endsWith("/");
  const glob = line.slice(negated ? 1 : 0, directoriesOnly ? -1 : undefined);
  const pattern = regExpOf(glob.replace(/^\//, ""), place);
  return (path, isDirectory) => {
    const matches = (isDirectory || !directoriesOnly) && pattern.test(glob.includes("/") ? path : posix.basename(path));
    return matches !== negated;
  };
}

function regExpOf(glob: string, place: Place): RegExp {
  const source = glob.replace(/\\.|\[(?:\\.|[^\]\\])+\]|./g, (token) => {
    if (token === "*") return "[^/]*";
    if (token === "?") return "[^/]";
    if (token.startsWith("[")) return token;
    return token.slice(-1).replace(/[^\w]/, "\\$&");
  });
  try {
    return new RegExp(`^${source}$`);
  } catch {
    throw new InputError("this is not a valid pattern; check its [ and ]", place);
  }
}
