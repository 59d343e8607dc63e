import { once } from "node:events";
import { connect } from "node:net";
import { isLoopback } from "../../clients/http/route.ts";
import { type FetchedSource, isCopy } from "../../sources/fetch.ts";
import { isOci } from "../../sources/identity.ts";
import { InputError } from "../../util/errors.ts";
import { confirmAtOrigin } from "../shared/direct-charts.ts";
import { originsOf } from "./mirror-routes.ts";
import { type MirrorConfig, portOf } from "./mirror-server.ts";

/**
 * Go never sends a loopback name to a proxy. So the mirror takes the port of such a repository if it is free,
 * and otherwise the repository itself must hold the bytes that the receipt will name. So must a registry that has TLS
 * settings of its own, for which Sveltos takes no proxy either.
 */
export async function planLoopbackOrigins(
  sources: FetchedSource[],
  signal: AbortSignal,
): Promise<{ takeOver: MirrorConfig["takeOver"]; notes: string[] }> {
  const takeOver = new Map<string, MirrorConfig["takeOver"][number]>();
  const notes: string[] = [];
  for (const chart of sources) {
    const url = new URL(originsOf(chart.request)[0] ?? "");
    if (!isLoopback(url.hostname)) {
      if (bypassesProxy(chart)) notes.push(await confirmOwnTls(chart, signal));
      continue;
    }
    const [host, port] = [url.hostname.replace(/^\[|\]$/g, ""), portOf(url)];
    const address = { host: host === "localhost" ? "127.0.0.1" : host, port };
    if (await isListening(host, port)) notes.push(await confirmAtOrigin(chart, signal));
    else takeOver.set(`${address.host} ${port}`, address);
  }
  return { takeOver: [...takeOver.values()], notes };
}

function bypassesProxy({ request }: FetchedSource): boolean {
  return request.kind === "chart" && isOci(request) && request.hasOwnTls === true;
}

function confirmOwnTls(chart: FetchedSource, signal: AbortSignal): Promise<string> {
  if (!isCopy(chart)) return confirmAtOrigin(chart, signal);
  throw new InputError(
    `--source ${chart.name} cannot be used: with \`ca\` or \`insecureSkipTLSVerify\`, Sveltos pulls the chart from ${chart.url} ` +
      "itself. Give the chart's directory to `init --chart`.",
  );
}

async function isListening(host: string, port: number): Promise<boolean> {
  const socket = connect(port, host);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
