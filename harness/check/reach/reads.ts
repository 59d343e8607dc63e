import { actionsOf } from "../../init/templates.ts";
import { entriesOf } from "../../scenario/revisions/embedded-yaml.ts";
import { specList } from "../../sveltos/profile.ts";
import { LABEL_READ, labelsIn } from "../../sveltos/templates.ts";
import { stringsIn } from "../../util/json.ts";
import { type Found, isConfiguration } from "../read/objects.ts";

/** What an object's templates read of a cluster. */
export interface Reads {
  labels: string[];
  name: boolean;
  namespace: boolean;
  /** They may read more than that. */
  isOpaque: boolean;
  /** The actions, or a whole script. */
  code: string;
}

const NAME = /\.Cluster\.metadata\.name\b/;
const NAMESPACE = /\.Cluster\.metadata\.namespace\b/;
const KNOWN = new RegExp(`${LABEL_READ.source}|${NAME.source}|${NAMESPACE.source}|\\.Cluster\\.kind\\b`, "g");
/** The cluster, or all of a template's data, handed on as a whole. */
const WHOLE = /\.Cluster\b|[\s({][.$][\s)}|]/;

const known = new WeakMap<Found["object"], Reads>();

export function readsOf(found: Found): Reads {
  const reads = known.get(found.object) ?? analyse(found);
  known.set(found.object, reads);
  return reads;
}

/** All of an object's text, a Secret's decoded. */
export function textOfObject(found: Found): string {
  const isReadable = isConfiguration(found.object) && !found.problem;
  return (isReadable ? entriesOf(found).map(({ text }) => text) : stringsIn(found.object.spec)).join("\n");
}

/** Whether the text has this name or label key as a whole word. */
export function mentions(text: string, word: string): boolean {
  return (
    word !== "" && text.includes(word) && new RegExp(`(?<![\\w-])${word.replace(/\W/g, "\\$&")}(?![\\w-])`).test(text)
  );
}

function analyse(found: Found): Reads {
  const { object, problem } = found;
  const isScript = object.metadata.annotations?.["projectsveltos.io/lua"] !== undefined;
  const code = isScript || problem ? textOfObject(found) : actionsOf(found).join("\n");
  // A kustomization's files may be templates, and lie in an archive.
  const isOpaque = isScript || specList(object, "kustomizationRefs").length > 0 || WHOLE.test(code.replace(KNOWN, ""));
  return { labels: labelsIn(code), name: NAME.test(code), namespace: NAMESPACE.test(code), isOpaque, code };
}
