import { freemem, totalmem } from "node:os";
import { execaSync } from "execa";

/** In bytes, within a container's limit if there is one. */
export function freeMemory(): number {
  if (process.platform === "darwin") return freeOnMacOs();
  return Math.min(freemem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

/**
 * There `freemem` counts only unused pages, of which macOS keeps few. The kernel's own figure, a percentage, includes
 * what it can reclaim. Without that figure, only what could never fit is refused.
 */
function freeOnMacOs(): number {
  const { stdout } = execaSync("/usr/sbin/sysctl", ["-n", "kern.memorystatus_level"], { reject: false });
  return (totalmem() * (Number(stdout) || 100)) / 100;
}
