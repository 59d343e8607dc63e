import { expect, test } from "vitest";
import { registrationOf } from "../../../harness/providers/kubeconfig/registrations.ts";

const pem = (...bodies: string[]) =>
  bodies.map((body) => `-----BEGIN CERTIFICATE-----\n${body}\n-----END CERTIFICATE-----\n`).join("");
const registered = (path: string, server?: string, ca?: string) => {
  const [namespace, name] = path.split("/");
  return { object: { apiVersion: "v1", kind: "SveltosCluster", metadata: { namespace, name } }, server, ca };
};

function find(...all) {
  const cluster = { context: "ctx", server: "https://a/", ca: pem("OLD", "A") };
  const { object, confirmed } = registrationOf({ name: "pilot", namespace: "fleet" }, cluster, all);
  return [`${object.metadata.namespace}/${object.metadata.name}`, confirmed];
}

test("the address or the authority outranks the name", () => {
  const namesake = registered("fleet/pilot", "https://b", pem("B"));
  expect(find(namesake, registered("x/y", "https://a"))).toEqual(["x/y", true]);
  expect(find(namesake, registered("x/y", "https://internal", pem("A")))).toEqual(["x/y", true]);
});

test("a namesake that leads elsewhere is refused", () => {
  expect(() => find(registered("fleet/pilot", "https://b", pem("B")))).toThrow("fleet/pilot leads to another cluster");
  expect(() => find()).toThrow("Register it first");
});

test("where the kubeconfig tells nothing, the name decides, unconfirmed", () => {
  expect(find(registered("x/ctx"))).toEqual(["x/ctx", false]);
  expect(find(registered("x/pilot"), registered("fleet/pilot"))).toEqual(["fleet/pilot", false]);
  const sharing = (path: string) => registered(path, "https://internal", pem("A"));
  expect(find(sharing("x/pilot"), sharing("x/other"))).toEqual(["x/pilot", false]);
  expect(() => find(registered("x/pilot"), registered("y/pilot"))).toThrow("x/pilot, y/pilot");
});
