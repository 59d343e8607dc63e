import { DATA_HOLDERS } from "../../kube/data-holders.ts";
import { InputError } from "../../util/errors.ts";

export type Removal = { apiVersion: string; kind: string; namespace?: string; name: string };

const NAMESPACED: string[] = [DATA_HOLDERS.pvc.kind, DATA_HOLDERS.sts.kind];

/** `KIND/NAMESPACE/NAME`. A kind with no namespace leaves that part empty, or out. */
export function removalOf(word: string): Removal {
  const refuse = (cause: string): never => {
    throw new InputError(`--allow-removal ${word}: ${cause}`);
  };
  const [given = "", ...rest] = word.split("/");
  const [, holder] =
    Object.entries(DATA_HOLDERS).find(([short, { kind }]) =>
      [short, kind.toLowerCase(), `${kind.toLowerCase()}s`].includes(given.toLowerCase()),
    ) ??
    refuse(
      `only these kinds need it: ${Object.values(DATA_HOLDERS)
        .map(({ kind }) => kind)
        .join(", ")}`,
    );
  const isNamespaced = NAMESPACED.includes(holder.kind);
  const [name, namespace, ...more] = rest.toReversed();
  if (!name || more.length > 0 || isNamespaced !== Boolean(namespace))
    return refuse(`write ${holder.kind}/${isNamespaced ? "NAMESPACE/" : ""}NAME`);
  return { apiVersion: holder.apiVersion, kind: holder.kind, ...(namespace && { namespace }), name };
}
