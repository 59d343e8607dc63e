import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { connect as connectTcp, createServer } from "node:net";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { httpsProxyFor, routeSettings } from "../../../harness/clients/http/route.ts";
import { listening, mockServer, PAIR } from "./mock-server.ts";

beforeEach(() => {
  for (const name of Object.keys(routeSettings())) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

describe("credentials", () => {
  test("a tokenFile lies beside the kubeconfig, is read again, and may be away for a moment", async () => {
    const { connect, folder } = await mockServer();
    const file = join(folder, "token");
    await expect(connect({ tokenFile: "token" })).rejects.toThrow(`${file}: no such file`);
    writeFileSync(file, "\n");
    await expect(connect({ tokenFile: "token" })).rejects.toThrow(`${file}: the tokenFile is empty`);
    writeFileSync(file, "a\nb");
    await expect(connect({ tokenFile: "token" })).rejects.toThrow(`${file}: the tokenFile has more than one line`);
    writeFileSync(file, "first\n");
    const ask = await connect({ tokenFile: "token", token: "inline" });
    expect(await ask()).toMatchObject({ authorization: "Bearer first" });
    writeFileSync(file, "second");
    expect(await ask()).toMatchObject({ authorization: "Bearer second" });
    rmSync(file);
    expect(await ask()).toMatchObject({ authorization: "Bearer second" });
  });

  const idToken = `e30.${btoa('{"exp":99999999999}')}.x`;
  test.each([
    [{ "client-certificate": "cert", "client-key-data": btoa(PAIR.key) }, { subject: "api" }],
    [{ username: "me", password: "p" }, { authorization: `Basic ${btoa("me:p")}` }],
    [{ "auth-provider": { name: "oidc", config: { "id-token": idToken } } }, { authorization: `Bearer ${idToken}` }],
    [
      { as: "you", "as-groups": ["a", "b"], "as-user-extra": { "x/y": ["z"] } },
      { "impersonate-user": "you", "impersonate-group": "a, b", "impersonate-extra-x%2fy": "z" },
    ],
  ])("of kind %# reach the server", async (user, seen) => {
    const { connect, folder } = await mockServer();
    writeFileSync(join(folder, "cert"), PAIR.cert);
    const ask = await connect(user, { "certificate-authority-data": null, "certificate-authority": "cert" });
    expect(await ask()).toMatchObject(seen);
  });

  test("go to no server that the CA has not signed, unless the kubeconfig says so", async () => {
    const { connect } = await mockServer();
    const noCa = { "certificate-authority-data": null };
    await expect((await connect({}, noCa))()).rejects.toThrow("self-signed");
    await expect((await connect({}, { "tls-server-name": "other.test" }))()).rejects.toThrow("altnames");
    expect(await (await connect({}, { ...noCa, "insecure-skip-tls-verify": true }))()).toHaveProperty("host");
    await expect(connect({}, { server: "http://127.0.0.1" })).rejects.toThrow("is not an https URL");
  });
});

describe("proxies", () => {
  /** Leads every tunnel to the mock server, so `api.test` is never looked up. */
  async function proxyTo(port: number, scheme: string) {
    const tunnels: string[] = [];
    const lead = (socket) =>
      socket.pipe(connectTcp(port, "127.0.0.1").on("error", () => socket.destroy())).pipe(socket);
    const socks = async (socket) => {
      await once(socket, "data");
      socket.write(Buffer.from([5, 0]));
      const [request] = await once(socket, "data");
      tunnels.push(`${request.subarray(5, -2)}:${request.readUInt16BE(request.length - 2)}`);
      socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
      lead(socket);
    };
    const server = { http: createHttpServer(), https: createHttpsServer(PAIR), socks5: createServer(socks) }[scheme];
    server.on("connect", ({ url, headers }, socket) => {
      tunnels.push(`${url} ${headers["proxy-authorization"] ?? ""}`.trim());
      socket.on("error", () => socket.destroy()).write("HTTP/1.1 200 OK\r\n\r\n");
      lead(socket);
    });
    return { tunnels, host: `127.0.0.1:${await listening(server)}` };
  }

  test.each(["http", "https", "socks5"])(
    "a proxy-url of %s outranks NO_PROXY, and keeps its tunnel",
    async (scheme) => {
      const { connect, port } = await mockServer();
      const { host, tunnels } = await proxyTo(port, scheme);
      vi.stubEnv("NO_PROXY", "*");
      const ask = await connect({ token: "t" }, { server: "https://api.test", "proxy-url": `${scheme}://${host}` });
      expect([await ask(), await ask()]).toMatchObject(Array(2).fill({ host: "api.test", authorization: "Bearer t" }));
      expect(tunnels).toEqual(["api.test:443"]);
    },
  );

  test("HTTPS_PROXY is used with its login, but not for loopback, and the server is still checked", async () => {
    const { connect, port } = await mockServer();
    const { host, tunnels } = await proxyTo(port, "http");
    vi.stubEnv("HTTPS_PROXY", `me:hunter2@${host}`);
    await (await connect({}))();
    expect(await (await connect({}, { server: "https://api.test:6443" }))()).not.toHaveProperty("proxy-authorization");
    expect(tunnels).toEqual([`api.test:6443 Basic ${btoa("me:hunter2")}`]);
    await expect((await connect({}, { server: "https://other.test" }))()).rejects.toThrow("altnames");
  });

  test("a bad address is refused, and not repeated", async () => {
    const { connect } = await mockServer();
    await expect(connect({}, { "proxy-url": "ftp://me:hunter2@x.test" })).rejects.toThrow(
      /config: proxy-url is not an http, https or socks5 URL$/,
    );
    vi.stubEnv("HTTPS_PROXY", "http://me:hunter2@[");
    await expect(connect({}, { server: "https://api.test" })).rejects.toThrow(/^HTTPS_PROXY is not an .* URL$/);
  });

  test.each([
    ["", "a.test", true],
    ["x.test, *", "a.test", false],
    ["A.test", "a.test", false],
    ["a.test", "b.a.test", false],
    ["a.test", "ba.test", true],
    [".a.test", "a.test", true],
    ["*.a.test", "b.a.test", false],
    ["a.test:443", "a.test", false],
    ["a.test:443", "a.test:6443", true],
    ["192.0.2.0/25", "192.0.2.1", false],
    ["192.0.2.0/25", "192.0.2.200", true],
    ["192.0.2.0/99", "192.0.2.1", true],
    ["2.1", "192.0.2.1", true],
    ["192.0.2.1:6443", "192.0.2.1:6443", false],
    ["2001:db8:0::1", "[2001:db8::1]", false],
    ["[2001:db8::1]:6443", "[2001:db8::1]", true],
    ["2001:db8::/32", "[2001:db8::1]", false],
  ])("with NO_PROXY=%j, whether %s is proxied is %s", (rules, host, proxied) => {
    vi.stubEnv("https_proxy", "proxy.test");
    vi.stubEnv("no_proxy", rules);
    expect(httpsProxyFor(new URL(`https://${host}`))).toBe(proxied ? "http://proxy.test" : undefined);
  });

  test("the upper case is read first, and ALL_PROXY and HTTP_PROXY never", () => {
    for (const name of ["ALL_PROXY", "HTTP_PROXY"]) vi.stubEnv(name, "other.test");
    expect(httpsProxyFor(new URL("https://a.test"))).toBeUndefined();
    vi.stubEnv("https_proxy", "lower.test");
    vi.stubEnv("HTTPS_PROXY", "upper.test");
    expect(httpsProxyFor(new URL("https://a.test"))).toBe("http://upper.test");
  });
});
