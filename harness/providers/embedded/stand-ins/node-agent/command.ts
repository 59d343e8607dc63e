import { valueAt } from "../../../../util/field-path.ts";
import { textOf } from "../../../../util/json.ts";
import type { Container, Pod } from "./pod.ts";

/** Thrown for what a kubelet could do and the stand-in cannot. */
export class Unsupported extends Error {
  constructor(what: string) {
    super(`${what} is not supported by the stand-in`);
  }
}

/** A container's variables: literal ones, and the pod's own fields. */
export function environmentOf(pod: Pod, container: Container): Record<string, string> {
  if (container.envFrom?.length) throw new Unsupported("envFrom");
  const env: Record<string, string> = {};
  for (const { name, value = "", valueFrom } of container.env ?? []) {
    const field = valueFrom?.fieldRef?.fieldPath;
    if (valueFrom && !field?.match(/^(metadata|spec)\./)) throw new Unsupported(`the source of variable ${name}`);
    env[name] = field ? (textOf(valueAt(pod, field.replaceAll("'", '"'))) ?? "") : expand(value, env);
  }
  return env;
}

/** Kubernetes' expansion: `$(NAME)` is replaced if NAME is set, and `$$` is `$`. */
export function expand(text: string, env: Record<string, string>): string {
  return text.replace(/\$\$|\$\(([^)]*)\)/g, (whole, name?: string) => {
    if (name === undefined) return "$";
    return (Object.hasOwn(env, name) ? env[name] : undefined) ?? whole;
  });
}
