import { readFileSync } from "node:fs";
import type { AddressInfo, Server } from "node:net";
import writeAtomically from "write-file-atomic";

// For a process that `startOwnServer` started.
const [settingsFile = "", portFile = ""] = process.argv.slice(2);

export function ownSettings<T>(): T {
  return JSON.parse(readFileSync(settingsFile, "utf8")) as T;
}

export function announcePort(server: Server): void {
  writeAtomically.sync(portFile, String((server.address() as AddressInfo).port), { fsync: false });
}
