import { execa } from "execa";
import { type Isolation, NAMESPACE_FLAGS } from "./isolation.ts";
import { ownScript } from "./own-script.ts";
import type { ProcessSpec } from "./supervisor.ts";

/** Keeps a program that insists on binding every interface off the network. */
export function isolate(spec: ProcessSpec, isolation: Isolation): ProcessSpec {
  const { command, args } = ownScript(new URL("./isolated-main.ts", import.meta.url));
  return { ...spec, command, args: [...args, JSON.stringify(isolation), "outside", spec.command, ...spec.args] };
}

/** Many containers, and some distributions, allow no network namespace. */
export async function canIsolate(bwrap: string): Promise<boolean> {
  return !(await execa(bwrap, [...NAMESPACE_FLAGS, "/bin/sh", "-c", ":"], { reject: false })).failed;
}
