import { actionsOf } from "../../init/templates.ts";
import { entriesOf } from "../../scenario/revisions/embedded-yaml.ts";
import { isFluxObject } from "../../sveltos/flux.ts";
import { isClusterKind } from "../../sveltos/names.ts";
import { specList } from "../../sveltos/profile.ts";
import { isScript, isTemplate, referencesOf } from "../../sveltos/references.ts";
import { ACTION, fieldsIn, withoutFields } from "../../sveltos/templates.ts";
import { valueAt } from "../../util/field-path.ts";
import { stringsIn } from "../../util/json.ts";
import { type Found, isConfiguration } from "../read/objects.ts";

/** What an object's templates read of a cluster. */
export interface Reads {
  labels: string[];
  name: boolean;
  namespace: boolean;
  /** All its other fields, and those of Cluster API's objects for it, as paths in a template's data. */
  fields: string[][];
  /** They may read more than that. */
  isOpaque: boolean;
  /** The actions, or a whole script. */
  code: string;
}

/** A path that is no one value of the cluster's own. */
const WIDE = /^Cluster(\.metadata(\.(labels|annotations)|\.(?!name$|namespace$|labels\.|annotations\.).*)?)?$/;
const IDENTITY = /^Cluster\.metadata\.(name$|namespace$|labels\.)/;
/** The cluster, or all of a template's data, handed on as a whole. */
const WHOLE = /\.Cluster\b|[\s({][.$][\s)}|]/;

const known = new WeakMap<Found, Reads>();

export function readsOf(found: Found): Reads {
  const reads = known.get(found) ?? analyse(found);
  known.set(found, reads);
  return reads;
}

/** All of an object's text: a Secret's decoded, and a Flux source's files. */
export function textOfObject(found: Found): string {
  return textsOfObject(found).join("\n");
}

export function textsOfObject(found: Found): string[] {
  if (found.files) return found.files.map(({ bytes }) => bytes.toString());
  const isReadable = isConfiguration(found.object) && !found.problem;
  return isReadable ? entriesOf(found).map(({ text }) => text) : stringsIn(found.object.spec);
}

/** Whether the text has this name or label key as a whole word. */
export function mentions(text: string, word: string): boolean {
  return (
    word !== "" && text.includes(word) && new RegExp(`(?<![\\w-])${word.replace(/\W/g, "\\$&")}(?![\\w-])`).test(text)
  );
}

function analyse(found: Found): Reads {
  const { object, problem, files, remoteFiles = [] } = found;
  const remote = specList(object, "policyRefs")
    .filter((ref) => valueAt(ref, "remoteURL.template") === true)
    .map((ref) => remoteFiles.find(({ url }) => url === valueAt(ref, "remoteURL.url"))?.bytes?.toString());
  const texts = [...remote, files && isTemplate(object) ? textOfObject(found) : ""];
  const actions = (): string[] => [...actionsOf(found), ...(texts.join("\n").match(ACTION) ?? [])];
  const code = isScript(object) || problem ? textOfObject(found) : actions().join("\n");
  const paths = fieldsIn(code);
  const some = (pattern: RegExp): string[][] => paths.filter((path) => pattern.test(path.join(".")));
  const isUnseen = remote.includes(undefined) || (isFluxObject(object) && isTemplate(object) && !files);
  const getsCluster = referencesOf(object).some(({ kind }) => isClusterKind(kind));
  return {
    labels: some(/^Cluster\.metadata\.labels\./).map(([, , , key = ""]) => key),
    name: some(/^Cluster\.metadata\.name$/).length > 0,
    namespace: some(/^Cluster\.metadata\.namespace$/).length > 0,
    fields: paths.filter((path) => ![WIDE, IDENTITY].some((pattern) => pattern.test(path.join(".")))),
    isOpaque: isScript(object) || isUnseen || getsCluster || some(WIDE).length > 0 || WHOLE.test(withoutFields(code)),
    code,
  };
}
