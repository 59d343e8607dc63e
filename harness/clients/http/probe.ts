import { get as getHttp, Agent as HttpAgent } from "node:http";
import { get as getHttps, Agent as HttpsAgent, type RequestOptions } from "node:https";

/** Passes on a 2xx answer from a server of the run's own. Unlike `send`, it never retries, which would hide an outage. */
export function httpProbe(url: string, options: RequestOptions = {}): (signal: AbortSignal) => Promise<void> {
  const isSecure = url.startsWith("https:");
  const get = isSecure ? getHttps : getHttp;
  // A new connection costs far more than the answer.
  const agent = new (isSecure ? HttpsAgent : HttpAgent)({ keepAlive: true });
  return (signal) =>
    new Promise<void>((resolve, reject) => {
      get(url, { ...options, agent, signal }, (response) => {
        const status = response.resume().statusCode ?? 0;
        if (status >= 200 && status < 300) resolve();
        else reject(new Error(`${new URL(url).pathname} answered ${status}`));
      }).on("error", reject);
    });
}
