import type { Version } from "../../evidence/facts.ts";
import type { History } from "../../evidence/history.ts";
import { describeRef, type KindRef, kindKey } from "../../kube/objects.ts";
import { API_SERVICE, ASSUMPTION, WEBHOOK_PLUGINS } from "../../kube/switched-off.ts";
import type { NotReal, Omission } from "../schema.ts";

type Found = { name: string; note: string; cluster: string };

/** What the clusters did without, at any time in the run. A list that would be empty is left out. */
export function notRealOf(history: History): NotReal {
  const clusters = history.of("cluster").flatMap(({ cluster, switchedOff: off }) => (off ? [{ cluster, ...off }] : []));
  const versions = (cluster: string, kind?: KindRef): Version[] =>
    kind ? [...(history.cluster(cluster).objects.get(kindKey(kind))?.values() ?? [])].flat() : [];

  const controllers = [...new Set(clusters.flatMap((one) => one.controllers))].sort();
  const webhooks = clusters
    .flatMap(({ cluster, admissionPlugins }) =>
      admissionPlugins.flatMap((it) => versions(cluster, WEBHOOK_PLUGINS[it])),
    )
    .flatMap((version) =>
      [version.facts?.webhooks ?? []]
        .flat()
        .map((name) => ({ name: String(name), note: describeRef(version), cluster: version.cluster })),
    );
  const apiServices = clusters
    .flatMap(({ cluster }) => versions(cluster, API_SERVICE))
    .flatMap(({ name, facts, cluster }) =>
      facts?.service ? [{ name, note: `Service ${facts.service}`, cluster }] : [],
    );
  const secrets = clusters
    .flatMap(({ cluster }) => versions(cluster, ASSUMPTION))
    .map(({ namespace, facts, cluster }) => ({
      name: `${namespace}/${facts?.secret}`,
      note: `${facts?.maker}`,
      cluster,
    }));
  return {
    imagesSubstituted: imagesIn(history, false),
    imagesMirrored: imagesIn(history, true),
    controllersOff: controllers.length > 0 ? controllers : undefined,
    webhooksNotCalled: gathered(webhooks),
    apiServicesNotServed: gathered(apiServices),
    secretsAssumed: gathered(secrets),
  };
}

function imagesIn(history: History, wantsMirrored: boolean): NotReal["imagesSubstituted"] {
  const images = history.of("component").flatMap(({ substitution, digest }) => {
    const { asked = "", ran = "", mirrored = false } = substitution ?? {};
    return substitution && mirrored === wantsMirrored ? [{ asked, ran, digest }] : [];
  });
  return images.length > 0 ? images : undefined;
}

/** Clusters that have the same thing share an item. */
function gathered(found: Found[]): Omission[] | undefined {
  const items = new Map<string, Omission>();
  for (const { name, note, cluster } of found) {
    const key = `${name} ${note}`;
    items.set(key, { name, note, clusters: [...new Set([...(items.get(key)?.clusters ?? []), cluster])].sort() });
  }
  return items.size > 0 ? [...items].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item) : undefined;
}
