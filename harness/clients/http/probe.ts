import { get as getHttp } from "node:http";
import { Agent, get as getHttps, type RequestOptions } from "node:https";

/** Passes on a 2xx answer from a server of the run's own. Unlike `send`, it never retries, which would hide an outage. */
export function httpProbe(url: string, options: RequestOptions = {}): (signal: AbortSignal) => Promise<void> {
  const isSecure = url.startsWith("https:");
  const get = isSecure ? getHttps : getHttp;
  // A handshake costs far more than the answer.
  const agent = isSecure && new Agent({ keepAlive: true });
  return (signal) =>
    new Promise<void>((resolve, reject) => {
      get(url, { ...options, agent, signal }, (response) => {
        const status = response.resume().statusCode ?? 0;
        if (status >= 200 && status < 300) resolve();
        else reject(new Error(`${new URL(url).pathname} answered ${status}`));
      }).on("error", reject);
    });
}
