import { download } from "../../sources/download.ts";
import { type FetchedSource, isCopy } from "../../sources/fetch.ts";
import { describeSource } from "../../sources/identity.ts";
import { InputError, RigError } from "../../util/errors.ts";

/** With no mirror, Sveltos pulls each chart from its repository, so a good copy in the cache shows nothing. */
export function admitDirectCharts(charts: FetchedSource[], signal: AbortSignal): Promise<string[]> {
  const copy = charts.find(isCopy);
  if (copy)
    throw new InputError(
      `--source ${copy.name} cannot be used here, since Sveltos pulls the chart from ${copy.url} itself. ` +
        "Pin the chart with `fleetproof lock`, or use `--provider embedded`.",
    );
  return Promise.all(
    charts.map((chart) =>
      confirmAtOrigin(chart, signal).catch((error: unknown) => {
        if (!(error instanceof RigError)) throw error;
        // The clusters may reach what this machine cannot.
        return `${pulled(chart)}. This machine could not reach it, so the digest is that of a cached copy.`;
      }),
    ),
  );
}

/** Refuses a repository that now serves other bytes than the receipt will name. Gives a note for the receipt. */
export async function confirmAtOrigin(chart: FetchedSource, signal: AbortSignal): Promise<string> {
  const served = (await download(chart.request, signal)).digest;
  if (served === chart.digest) return `${pulled(chart)}. Its digest there was checked at the start of the run only.`;
  throw new InputError(
    `Digest mismatch: the run must use ${chart.digest} as ${describeSource(chart.request)}, but Sveltos would pull ` +
      `it straight from there, and get ${served}. If you trust the change, run \`fleetproof lock --update\`.`,
  );
}

function pulled({ request }: FetchedSource): string {
  return `Sveltos pulled ${describeSource(request)} straight from that repository, not through a mirror`;
}
