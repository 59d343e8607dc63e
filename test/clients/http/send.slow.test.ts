import { once } from "node:events";
import { createServer } from "node:net";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { send } from "../../../harness/clients/http/send.ts";
import { folderWith } from "../../files/scratch.ts";
import { startHttpsFront } from "../../support/chart-repository.ts";
import { serve } from "../../support/registry.ts";

const { signal } = new AbortController();

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/proxy$/i.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

/** `remote` is the same server, by a spelling of its address that does not count as loopback. */
async function server(listener = (_, response) => response.end("origin")) {
  const started = await serve(listener);
  onTestFinished(started.stop);
  return { ...started, remote: started.url.replace("127.0.0.1", "[::ffff:7f00:1]") };
}

async function get(url, request = {}) {
  const { status, body } = await send({ url: new URL(url), signal, ...request });
  return `${status} ${body}`;
}

describe("redirects", () => {
  test("carry a login within its origin, and no further", async () => {
    const seen = [];
    const hop = (next) => (request, response) => {
      seen.push(request.headers.authorization);
      response.writeHead(next(request.url) ? 307 : 200, { location: next(request.url) ?? "" }).end();
    };
    const other = await server(hop(() => undefined));
    const own = await server(hop((path) => (path === "/" ? "/a" : `${other.url}/b?c`)));
    const authorization = { origin: own.url, header: "Basic x" };
    expect((await send({ url: new URL(own.url), authorization, signal })).url.href).toBe(`${other.url}/b?c`);
    await get(other.url, { authorization });
    expect(seen).toEqual(["Basic x", "Basic x", undefined, undefined]);
  });

  test("never lead from HTTPS to HTTP", async () => {
    const asked = vi.fn((_, response) => response.end());
    const plain = await server(asked);
    const inner = await server((_, response) => response.writeHead(302, { location: `${plain.url}/a?token` }).end());
    const front = await startHttpsFront({ "charts.test": inner.url }, folderWith({}));
    onTestFinished(front.stop);
    for (const [name, value] of Object.entries(front.env)) vi.stubEnv(name, value);
    await expect(get("https://charts.test")).rejects.toThrow(`redirects to ${plain.url}/a, which is not HTTPS`);
    expect(asked).not.toHaveBeenCalled();
    expect(front.requests).toEqual(["charts.test:443"]);
  });

  test("can be switched off, and do not go on for ever", async () => {
    const endless = await server(({ url }, response) => response.writeHead(307, { location: `${url}a` }).end());
    expect(await get(endless.url, { followRedirects: false })).toBe("307 ");
    await expect(get(endless.url)).rejects.toThrow("redirects more than 10 times");
  });
});

describe("retries", () => {
  const answering = async (...answers) => (await server((_, response) => answers.shift()(response))).url;
  const busy = (response) => response.writeHead(429, { connection: "close" }).end("slow down");
  const whole = (response) => response.end("whole");

  test("a busy server gets three tries, and its last answer stands", async () => {
    expect(await get(await answering(busy, busy, whole))).toBe("200 whole");
    expect(await get(await answering(busy, busy, busy, whole))).toBe("429 slow down");
  });

  test.each([
    ["seconds", () => "1"],
    ["a date", () => new Date(Date.now() + 2000).toUTCString()],
  ])("Retry-After is waited for, as %s", async (_, header) => {
    const started = Date.now();
    const later = (response) => response.writeHead(429, { "retry-after": header() }).end();
    expect(await get(await answering(later, whole))).toBe("200 whole");
    expect(Date.now() - started).toBeGreaterThanOrEqual(1000);
  });

  test("a Retry-After of hours is not waited for", async () => {
    const spent = (response) => response.writeHead(429, { "retry-after": "21600" }).end();
    expect(await get(await answering(spent, whole))).toBe("200 whole");
  });

  test("a dropped connection is tried again, even within the body", async () => {
    const early = (response) => response.destroy();
    const late = (response) => response.writeHead(200, { "content-length": 5 }).write("wh", () => response.destroy());
    expect(await get(await answering(early, late, whole))).toBe("200 whole");
    await expect(get(await answering(late, late, late, whole))).rejects.toThrow("Cannot reach");
  });
});

describe("proxies", () => {
  test.each([
    [{ HTTP_PROXY: "http://PROXY" }, "proxy"],
    [{ http_proxy: "PROXY" }, "proxy"],
    [{ http_proxy: "", HTTP_PROXY: "PROXY" }, "proxy"],
    [{ ALL_PROXY: "PROXY" }, "proxy"],
    [{ HTTPS_PROXY: "PROXY" }, "origin"],
    [{ HTTP_PROXY: "PROXY", NO_PROXY: "other.test" }, "proxy"],
    [{ HTTP_PROXY: "PROXY", no_proxy: "", NO_PROXY: "other.test, [::ffff:7f00:1]" }, "origin"],
    [{ HTTP_PROXY: "PROXY", NO_PROXY: "*" }, "origin"],
  ])("with %j the %s answers, but loopback is never proxied", async (settings, who) => {
    const [origin, proxy] = [await server(), await server((_, response) => response.end("proxy"))];
    for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value.replace("PROXY", proxy.host));
    expect(await get(origin.remote)).toBe(`200 ${who}`);
    expect(await get(origin.url)).toBe("200 origin");
  });

  test("HTTPS does not go through the proxy for HTTP", async () => {
    const [origin, front] = [await server(), await startHttpsFront({ "charts.test": "" }, folderWith({}))];
    onTestFinished(front.stop);
    vi.stubEnv("HTTP_PROXY", front.env.HTTPS_PROXY);
    await expect(get(origin.remote.replace("http:", "https:"))).rejects.toThrow("Cannot reach");
    expect(front.requests).toEqual([]);
  });

  test("a proxy gets its login, and a bad address is not repeated", async () => {
    const proxy = await server(({ headers }, response) => response.end(headers["proxy-authorization"]));
    vi.stubEnv("HTTP_PROXY", `http://me:hunter2@${proxy.host}`);
    expect(await get(proxy.remote)).toBe(`200 Basic ${btoa("me:hunter2")}`);
    vi.stubEnv("HTTP_PROXY", "http://me:hunter2@[");
    await expect(get(proxy.remote)).rejects.toThrow(/^(?!.*hunter2).*the proxy variable does not hold a URL/);
  });
});

test.each(["directly", "through a proxy"])("an interrupt ends a connection that is being made %s", async (route) => {
  const interrupt = new AbortController();
  const silent = createServer((socket) => {
    onTestFinished(() => void socket.destroy());
    interrupt.abort(new Error("interrupted"));
  });
  await once(silent.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void silent.close());
  const { port } = silent.address();
  if (route !== "directly") vi.stubEnv("HTTPS_PROXY", `127.0.0.1:${port}`);
  await expect(get(`https://[::ffff:7f00:1]:${port}`, { signal: interrupt.signal })).rejects.toThrow("interrupted");
});
