import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { pinOf } from "../host/programs/pins.ts";
import { type Provisioning, program } from "../host/programs/program.ts";
import type { HelmEntry } from "./local-charts.ts";

export type Rendering = { manifest: string } | { failure: string };
/** Each of `values` is laid over those before it. */
export type Render = (entry: HelmEntry, archive: Buffer, values: string[]) => Promise<Rendering>;

/** Renders with the pinned Helm, which sees no cluster and none of the user's settings. */
export function helmRenderer(how: Provisioning): Render {
  return async (entry, archive, values) => {
    const helm = await program("helm", how);
    const directory = await mkdtemp(join(tmpdir(), "fleetproof-init-"));
    try {
      await writeFile(join(directory, "chart.tgz"), archive);
      await Promise.all(values.map((text, index) => writeFile(join(directory, `values-${index}.yaml`), text)));
      const args = [
        "template",
        `--namespace=${entry.releaseNamespace}`,
        `--kube-version=${pinOf("kube-apiserver").version}`,
        ...(entry.options?.skipCRDs ? [] : ["--include-crds"]),
        ...(entry.options?.skipSchemaValidation ? ["--skip-schema-validation"] : []),
        ...values.map((_, index) => `--values=values-${index}.yaml`),
        "--",
        entry.releaseName,
        "./chart.tgz",
      ];
      const options = {
        cwd: directory,
        env: { HOME: directory },
        extendEnv: false,
        cancelSignal: how.signal,
        timeout: 120_000,
      };
      const { failed, stdout, stderr } = await execa(helm.path, args, { ...options, reject: false });
      how.signal.throwIfAborted();
      return failed ? { failure: /^Error: (.*)/m.exec(stderr)?.[1] ?? "Helm gave no reason" } : { manifest: stdout };
    } finally {
      await rm(directory, { recursive: true, force: true });
    }
  };
}
