import { freemem } from "node:os";

/** In bytes, within a container's limit if there is one. */
export function freeMemory(): number {
  return Math.min(freemem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}
