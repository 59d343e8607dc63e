import { homedir } from "node:os";
import { cacheDir } from "../host/cache.ts";
import type { Supervisor } from "../host/supervisor.ts";
import { credentialIn, type Secrets } from "../kube/secrets.ts";
import { packagePath } from "../util/package-root.ts";

/** Gives the function that every message and log passes through on its way into the evidence. */
export function redactor(supervisor: Supervisor, secrets: Secrets): (text: string) => string {
  for (const value of secrets.values()) {
    const decoded = /^[A-Za-z0-9+/]+=*$/.test(value) ? [Buffer.from(value, "base64").toString()] : [];
    for (const form of [value, ...decoded]) if (form.trim().length >= 4) supervisor.keepSecret(form.trim());
  }
  const folders = [
    [supervisor.workDir, "<work>"],
    [cacheDir(), "<cache>"],
    [packagePath("").replace(/[\\/]$/, ""), "<fleetproof>"],
    [`${homedir()}/`, "~/"],
  ].filter(([folder = ""]) => folder.length > 2) as [string, string][];
  return (text) => {
    const lines = supervisor.redact(text).split("\n");
    const clean = lines.map((line) =>
      credentialIn(line, undefined) ? "[withheld: this line seemed to hold a credential]" : line,
    );
    return folders.reduce((result, [folder, name]) => result.replaceAll(folder, name), clean.join("\n"));
  };
}
