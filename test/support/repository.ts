import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { check } from "../../harness/check/check.ts";
import type { CheckOptions } from "../../harness/check/options.ts";
import type { Plan } from "../../harness/plan/plan.ts";
import { tempFolder } from "./temp.ts";

/** A file's text, or its documents. `null` deletes it. */
export type Files = Record<string, string | object | object[] | null>;

export function git(root: string, ...args: string[]): string {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  return execFileSync("git", [...identity, ...args], { cwd: root, encoding: "utf8" });
}

export function write(root: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    const path = join(root, file);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else if (typeof content === "string") writeFileSync(path, content);
    else
      writeFileSync(
        path,
        [content]
          .flat()
          .map((one) => stringify(one))
          .join("---\n"),
      );
  }
}

/** With `base` committed, and `edits` not. */
export function repository(base: Files, edits: Files = {}): string {
  const root = tempFolder();
  git(root, "init", "-q");
  write(root, base);
  git(root, "add", "-A");
  git(root, "commit", "-qm", "base", "--allow-empty");
  write(root, edits);
  return root;
}

/** All that a check does before it starts a fleet. */
export async function planCheck(root: string, options: Partial<CheckOptions> = {}) {
  const plans: Plan[] = [];
  const cwd = process.cwd();
  process.chdir(root);
  try {
    const outcome = await check({
      ...{ paths: ["."], base: "HEAD", allowRemoval: [], placeholders: [], locked: false, timeout: "2m", run: {} },
      progress: () => undefined,
      signal: new AbortController().signal,
      async runJobs(jobs) {
        plans.push(...jobs.map(({ plan }) => plan));
        return [];
      },
      ...options,
    });
    return { ...outcome, plans };
  } finally {
    process.chdir(cwd);
  }
}

export const cluster = (name: string, labels: object, namespace = "fleet", more = {}) => ({
  apiVersion: "lib.projectsveltos.io/v1beta1",
  kind: "SveltosCluster",
  metadata: { name, namespace, labels },
  ...more,
});

export const clusterProfile = (name: string, matchLabels: object, spec: object = {}) => ({
  apiVersion: "config.projectsveltos.io/v1beta1",
  kind: "ClusterProfile",
  metadata: { name },
  spec: { clusterSelector: { matchLabels }, policyRefs: [{ kind: "ConfigMap", namespace: "default", name }], ...spec },
});

/** A ConfigMap that holds objects, or a template of them. */
export const policy = (name: string, content: string | object[], isTemplate = false) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, namespace: "default", ...(isTemplate && { annotations: { "projectsveltos.io/template": "ok" } }) },
  data: { "all.yaml": typeof content === "string" ? content : content.map((one) => stringify(one)).join("---\n") },
});

export const settings = (name: string, data: object, namespace = "default") => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, namespace },
  data,
});

export const deployment = (name: string, image: string, replicas = 1) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name, namespace: "default" },
  spec: {
    replicas,
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name } }, spec: { containers: [{ name: "main", image }] } },
  },
});
