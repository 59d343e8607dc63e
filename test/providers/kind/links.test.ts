import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kindLinks } from "../../../harness/providers/kind/links.ts";
import { tempFolder } from "../../support/temp.ts";

const EAST = { cluster: "east" };

/** With a `docker` that notes its arguments. `inPod` is the shell command that answers for the pod's request. */
function linksWith(inPod = "true") {
  const folder = tempFolder();
  const [docker, log] = [join(folder, "docker"), join(folder, "log")];
  const script = `case "$1 $3 $4" in
    inspect*-oci) echo 192.0.2.9 ;;
    inspect*-east-*) echo 192.0.2.3 ;;
    "exec iptables"*) echo "$*" >>'${log}' ;;
    "exec sh"*) echo "$7 $8" >>'${log}'; ${inPod} ;;
    *) exit 1 ;;
  esac`;
  writeFileSync(docker, `#!/bin/sh\n${script}`, { mode: 0o700 });
  const pod = (podIP: string, status: string) => ({ status: { podIP, conditions: [{ type: "Ready", status }] } });
  const client = {
    get: async () => ({ spec: { clusterIP: "10.96.0.7" } }),
    list: async () => ({ items: [pod("10.244.0.4", "False"), pod("10.244.0.5", "True")] }),
  };
  const failures = [];
  const { signal } = new AbortController();
  const context = { engine: { docker, env: {} }, runId: "run", signal, fail: (error) => failures.push(error) };
  const calls = () => readFileSync(log, "utf8").trim().split("\n");
  return { links: kindLinks(context, () => ({ client })), failures, calls };
}

test.each([
  [EAST, "192.0.2.3", 6443],
  ["registry", "192.0.2.9", 5000],
])("%j is cut both ways in the management node, and restoring deletes just those rules", async (link, at, port) => {
  const { links, calls } = linksWith();
  await links.cut(link);
  await links.cut(link);
  expect([links.isCut(link), links.isCut({ cluster: "west" })]).toEqual([true, false]);
  const inserted = calls();
  expect(inserted).toEqual(
    ["destination", "source"].map((end) =>
      expect.stringMatching(`^exec fleetproof-management-.* --insert FORWARD .* --${end} ${at} --${end}-port ${port} `),
    ),
  );
  await links.restore(link);
  expect(calls().slice(2)).toEqual(inserted.map((rule) => rule.replace("--insert", "--delete")));
  expect(links.isCut(link)).toBe(false);
});

test("a link is tested from a ready pod, and the registry through its Service", async () => {
  const { links, calls } = linksWith();
  await links.test(EAST);
  await links.test("registry");
  expect(calls()).toEqual(["10.244.0.5 https://192.0.2.3:6443/livez", "10.244.0.5 http://10.96.0.7:5000/v2/"]);
});

test("a refused connection is the test's answer, and a test that cannot be made ends the run", async () => {
  const refused = linksWith("echo refused");
  await expect(refused.links.test(EAST)).rejects.toThrow("refused");
  expect(refused.failures).toEqual([]);
  const broken = linksWith("echo no nsenter >&2; exit 1");
  await expect(broken.links.test(EAST)).rejects.toThrow("no nsenter");
  expect(broken.failures).toHaveLength(1);
});
