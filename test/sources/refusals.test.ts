import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { selfSigned } from "../../harness/providers/embedded/serving-certificate.ts";
import { digestOf } from "../../harness/util/digest.ts";
import { LOGIN } from "../support/registry.ts";
import { inputError, test } from "./fixture.ts";
import { ARCHIVE, indexed, listen, registryOf, withLogin } from "./mock-repositories.ts";

async function start(listener, tls = undefined) {
  const server = await listen(listener, tls);
  onTestFinished(server.stop);
  return server;
}

const store = (t, ...repositories) => writeFile(join(t.folder, "repositories.yaml"), stringify({ repositories }));
const lockFrom = (t, repository, more = {}) => t.lock([{ ...t.request("1.0.0", repository), ...more }]);

describe("a repository with an index", () => {
  test("names the cure for a missing, wrong or withheld login", async ({ t }) => {
    const files = await start(withLogin(indexed()));
    const { url } = await start(withLogin(indexed({ urls: [`${files.url}/app.tgz`] })));
    await store(t, { url: `${url}/other`, ...LOGIN });
    await expect(lockFrom(t, url)).rejects.toThrow(`If it needs a login, run \`helm repo add NAME ${url} --username`);
    await store(t, { url: `${url}?sig=hunter2`, username: "me", password: "hunter2" });
    await expect(lockFrom(t, url)).rejects.toThrow(/^(?!.*hunter2).*repositories.yaml was refused/s);
    await store(t, { url }, { url, ...LOGIN });
    await expect(lockFrom(t, url)).rejects.toThrow("--pass-credentials");
  });

  test("is not trusted for another repository's sake", async ({ t }) => {
    const { url } = await start(indexed(), await selfSigned(["127.0.0.1"]));
    await store(t, { url: `${url}/other`, insecure_skip_tls_verify: true }, { url, insecure_skip_tls_verify: false });
    await expect(lockFrom(t, url)).rejects.toThrow("--ca-file");
  });

  test("broken settings are named, not quoted", async ({ t }) => {
    await store(t, { url: t.origin.repository, caFile: join(t.folder, "absent") });
    await expect(t.lock()).rejects.toMatchObject(inputError("repositories.yaml: the caFile of"));
    await writeFile(join(t.folder, "repositories.yaml"), 'repositories: [{password: "hunter2');
    await expect(t.lock()).rejects.toThrow(/^(?!.*hunter2).*repositories.yaml: is not valid YAML/s);
  });

  test("a lock's URL never gets the login, and may be out of date", async ({ t }) => {
    const logins = [];
    const old = await start(({ headers }, response) =>
      response.writeHead(404).end(void logins.push(headers.authorization)),
    );
    const { url } = await start(withLogin(indexed()));
    await store(t, { url, ...LOGIN });
    await lockFrom(t, url);
    await writeFile(t.lockFile, (await readFile(t.lockFile, "utf8")).replace(`url: ${url}`, `url: ${old.url}`));
    for (const pass_credentials_all of [false, true]) {
      await store(t, { url, ...LOGIN, pass_credentials_all });
      await t.emptyCache();
      expect(await t.fetch({}, [t.request("1.0.0", url)])).toMatchObject([{ digest: digestOf(ARCHIVE) }]);
    }
    expect(logins).toEqual([undefined]);
  });
});

describe("a registry", () => {
  const lockOci = async (t, listener) => lockFrom(t, `oci://${(await start(listener)).host}/c`);

  test("names the cure for a missing login", async ({ t }) => {
    await expect(lockOci(t, withLogin(registryOf().listener))).rejects.toThrow("run `helm registry login 127.0.0.1:");
  });

  test("is reached in clear only with plainHTTP, or on loopback", async ({ t }) => {
    for (const name of Object.keys(process.env)) if (/proxy$/i.test(name)) vi.stubEnv(name, undefined);
    // The same server, by a spelling of its address that does not count as loopback.
    const remote = `oci://[::ffff:7f00:1]:${(await start(registryOf().listener)).port}/c`;
    await expect(lockFrom(t, remote)).rejects.toThrow("registryCredentialsConfig.plainHTTP");
    expect(await lockFrom(t, remote, { connection: "plainHTTP" })).toMatchObject([{ digest: digestOf(ARCHIVE) }]);
  });

  test("an index must hold one chart, and each part must have its digest", async ({ t }) => {
    const indexOf = (...archives) => registryOf({ depth: 1, archives });
    await expect(lockOci(t, indexOf().listener)).rejects.toThrow("it holds no chart");
    await expect(lockOci(t, indexOf(ARCHIVE, Buffer.from("x")).listener)).rejects.toThrow("several charts");
    for (const part of ["helm.chart.content", "image.manifest"]) {
      const { pages, listener } = indexOf(ARCHIVE);
      for (const page of pages.values())
        if (page.mediaType.includes(part)) page.bytes = Buffer.concat([page.bytes, Buffer.from(" ")]);
      await expect(lockOci(t, listener)).rejects.toThrow("lacks that digest");
    }
  });

  test("is borne with for more than three tries", async ({ t }) => {
    const [statuses, { listener }] = [[500, 408, 429], registryOf()];
    const busy = (request, response) =>
      statuses.length > 0 ? response.writeHead(statuses.shift()).end() : listener(request, response);
    expect(await lockOci(t, busy)).toMatchObject([{ digest: digestOf(ARCHIVE) }]);
  });
});
