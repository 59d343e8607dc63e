import { randomBytes } from "node:crypto";
import { userInfo } from "node:os";
import { dirname } from "node:path";
import { execa } from "execa";
import { JUDGE_VERSION, type RunEntry } from "../evidence/entries.ts";
import type { ProviderName } from "../plan/fleet.ts";
import { digestOfJson } from "../util/digest.ts";
import { packageVersion } from "../util/package-root.ts";
import type { Job } from "./types.ts";

/** Who ran what, when, and from which commit. */
export async function runEntry({ plan, file, sabotage, reproduces }: Job, provider: ProviderName): Promise<RunEntry> {
  const checkout = file === undefined ? {} : await checkoutOf(dirname(file));
  const startedAt = new Date().toISOString();
  return {
    type: "run",
    id: `${startedAt.slice(0, 19).replaceAll(/[-:]/g, "").replace("T", "-")}-${randomBytes(3).toString("hex")}`,
    startedAt,
    planDigest: digestOfJson(plan),
    judge: JUDGE_VERSION,
    provider,
    user: process.env.GITHUB_ACTOR ?? userName(),
    platform: `${process.platform}/${process.arch}, Node ${process.versions.node}`,
    version: packageVersion(),
    ...checkout,
    sabotage: sabotage && { name: sabotage.name, does: sabotage.does },
    reproduces: reproduces?.id,
  };
}

async function checkoutOf(directory: string): Promise<Pick<RunEntry, "commit" | "uncommittedChanges">> {
  const status = ["--no-optional-locks", "status", "--porcelain=v2", "--branch", "--", ":/", ":(top,exclude)runs"];
  const { stdout = "" } = await execa("git", status, { cwd: directory, reject: false, timeout: 10_000 });
  const commit = /^# branch\.oid ([0-9a-f]+)$/m.exec(stdout)?.[1];
  return commit ? { commit, uncommittedChanges: /^[^#]/m.test(stdout) } : {};
}

/** A container's user may have no name. */
function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return `uid ${process.getuid?.()}`;
  }
}
