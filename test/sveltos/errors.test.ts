import { expect, test } from "vitest";
import { isPermanentError, loggedError } from "../../harness/sveltos/errors.ts";

test.each([
  ['template: x:2:21: executing "x" at <.Cluster.metadata.labels.regoin>: map has no entry for key "regoin"', true],
  ["execution error at (web/templates/a.yaml:1:4): a region is required", true],
  ["values don't meet the specifications of the schema(s) in the following chart(s)", true],
  ["Referenced resource: ConfigMap default/absent does not exist", true],
  ['Deployment.apps "web" is invalid: spec.replicas: Invalid value: -1', true],
  ['Deployment.apps "web" is invalid: spec.selector: Invalid value: {}: field is immutable', false],
  ['no matches for kind "Widget" in version "example.test/v1"', false],
  ['pods "web" is forbidden: exceeded quota', false],
  ['ConfigMap shop/a failed: namespaces "shop" not found', false],
  ["cannot manage chart shop/shop. ClusterSummary first managing it", false],
])("%s is permanent: %s", (message, expected) => {
  expect(isPermanentError(message)).toBe(expected);
});

test("an error in the controller's log is quoted without the values that it was in", () => {
  const error =
    'error executing template "pin: 1234\\n": template: t:2:21: executing "t": map has no entry for key "a"';
  const line = `E1227 12:43:49.270664 1 controller.go:991] "failed" err=${JSON.stringify(error)} ClusterSummary="fleet/p-sveltos-one"`;
  expect(loggedError(line)).toEqual({
    summary: "fleet/p-sveltos-one",
    message: 'template: t:2:21: executing "t": map has no entry for key "a"',
  });
  expect(loggedError(line.replace(/^E/, "I"))).toBeUndefined();
});
