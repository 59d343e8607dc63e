import { expect, test } from "vitest";
import { changedPaths } from "../../../harness/scenario/revisions/changed-paths.ts";
import { profile } from "../../init/profiles.ts";

test.each([
  ["mode: 0644", "mode: 644", ["mode"]],
  ["a: yes", 'a: "yes"', ["a"]],
  ["a: !!float 1", 'a: "1"', ["a"]],
  ["a: &a {b: 1}\nc: {<<: *a, b: 2}", "a: &a {b: 1}\nc: {b: 2, <<: *a}", ["c.b"]],
  ["a: &a {b: 1}\nc: {!!merge <<: *a}", "a: {b: 1}\nc: {b: 1}", []],
  ["on: {a: 1}", "on: {a: 2}", ["on.a"]],
])("from the values %j to %j, Helm gets another %j", (before, after, paths) => {
  const [old, next] = [before, after].map((values) => [profile({ helmCharts: [{ values }] })]);
  expect(changedPaths(old, next)).toEqual(paths.map((path) => `spec.helmCharts[0].values.${path}`));
});
