import { chartArtifact, chartTag, revisionArtifact } from "../../artifacts/artifact.ts";
import { restoreSecrets } from "../../kube/secrets.ts";
import { DELIVERIES } from "../../plan/delivery.ts";
import { revisionOf } from "../../plan/plan.ts";
import { type Fault, named } from "../fault.ts";
import { unreviewedObjects } from "./approval.ts";
import { overriding, publishedBy, reachedBy, unhealthyOn } from "./tools.ts";

const EXTRA_TEMPLATE = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-unreviewed\n";

export const registryServesOtherBytes: Fault = {
  name: "registry-serves-other-bytes",
  does: "Asked for the approved digest, the registry serves another artifact, which claims to be that revision.",
  aim(site) {
    const revision = publishedBy(site);
    if (!revision || DELIVERIES[site.plan.delivery].pulledByCluster) return undefined;
    return {
      caughtBy: named(site.claims, ["applied"]),
      swap: ({ registry, secrets }) => ({
        registry: overriding(registry, {
          async pull(repository, _digest, signal) {
            const other = await revisionArtifact(restoreSecrets(unreviewedObjects(revision), secrets), revision.digest);
            return registry.pull(repository, await registry.push(repository, "other", other, signal), signal);
          },
        }),
      }),
    };
  },
};

export const registryKeepsOldRevision: Fault = {
  name: "registry-keeps-old-revision",
  does: "The registry stores the previous revision's artifact under the new revision's tag.",
  aim(site) {
    const id = publishedBy(site)?.previous;
    if (id === undefined) return undefined;
    const { objects, digest } = revisionOf(site.plan, id);
    return {
      caughtBy: named(site.claims, ["published", "new-digest"]),
      swap: ({ registry, secrets }) => ({
        registry: overriding(registry, {
          push: async (repository, tag, _artifact, signal) =>
            registry.push(repository, tag, await revisionArtifact(restoreSecrets(objects, secrets), digest), signal),
        }),
      }),
    };
  },
};

export const chartReplaced: Fault = {
  name: "chart-replaced",
  does: "The registry serves a chart with an extra template, under the approved chart's version.",
  aim(site) {
    const approved = publishedBy(site)?.charts ?? {};
    const charts = site.plan.charts.filter(({ name, version }) => Object.hasOwn(approved, `${name}:${version}`));
    if (charts.length === 0) return undefined;
    return {
      caughtBy: unhealthyOn(site, reachedBy(site).newcomers, ["release", "available"]),
      timesOut: true,
      async before({ registry, signal }) {
        for (const chart of charts) {
          const other = { ...chart, files: { ...chart.files, "templates/unreviewed.yaml": EXTRA_TEMPLATE } };
          await registry.push(`charts/${chart.name}`, chartTag(chart.version), await chartArtifact(other), signal);
        }
      },
    };
  },
};
