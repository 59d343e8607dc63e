import { send } from "../clients/http/send.ts";
import type { SourceRequest } from "../plan/fleet.ts";
import { digestOf } from "../util/digest.ts";
import { addressOf, isOci } from "./identity.ts";
import { pullIndexed, type Served } from "./index-repository.ts";
import { pullChart } from "./oci-chart.ts";
import { refusalOf } from "./refusals.ts";

export type Download = Served & { digest: string };

/** What the origin serves now. `knownUrl` is the lock's. */
export async function download(request: SourceRequest, signal: AbortSignal, knownUrl?: string): Promise<Download> {
  const served = await fromOrigin(request, signal, knownUrl);
  return { ...served, digest: digestOf(served.bytes) };
}

async function fromOrigin(request: SourceRequest, signal: AbortSignal, knownUrl?: string): Promise<Served> {
  const address = addressOf(request);
  const url = new URL(address);
  if (request.kind === "chart") {
    if (!isOci(request)) return pullIndexed(request, signal, knownUrl);
    return { bytes: await pullChart(request, url, signal), url: address };
  }
  const { status, body } = await send({ url, signal });
  if (status !== 200) throw refusalOf(request, url, status);
  return { bytes: body, url: request.url };
}
