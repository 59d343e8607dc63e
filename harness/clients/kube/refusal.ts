import { hasStatus, KubeError } from "./transport.ts";

/** The server understood a write and would not have it. That is a result; any other error is the environment's. */
export function isRefusal(error: unknown): boolean {
  return (
    hasStatus(error, 400, 403, 404, 409, 422) ||
    (error instanceof KubeError && /field not declared in schema|failed to create typed patch/.test(error.message))
  );
}
