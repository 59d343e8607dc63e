import { setTimeout as delay } from "node:timers/promises";
import type { KindRef } from "../../kube/objects.ts";
import type { KubeClient } from "./client.ts";

/**
 * Resolves when the server has the kind, or after `timeoutMs`.
 * Discovery trails a new CRD, even an established one, and has no watch of its own.
 */
export async function waitUntilServed(
  client: KubeClient,
  kind: KindRef,
  signal: AbortSignal,
  timeoutMs = Infinity,
): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (!(await client.resource(kind)) && performance.now() < deadline) await delay(25, undefined, { signal });
}
