import { formatPath, parsePath } from "../util/field-path.ts";

/** Whether `path` is `parent`, or lies under it. Both are as `formatPath` writes them. */
export function isWithin(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`) || path.startsWith(`${parent}[`);
}

/** How the paths that changed depart from those declared. Empty when each declared path changed, and no other. */
export function departuresFrom(declared: string[], changed: string[]): string[] {
  const allowed = declared.map((path) => formatPath(parsePath(path)));
  return [
    ...changed.filter((path) => !allowed.some((parent) => isWithin(path, parent))).map((path) => `${path} changes too`),
    ...allowed
      .filter((parent) => !changed.some((path) => isWithin(path, parent)))
      .map((path) => `${path} does not change`),
  ];
}
