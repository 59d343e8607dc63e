import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadPlan } from "../../harness/runner/load.ts";
import { cluster, clusterProfile, type Files, git, planCheck, repository, settings } from "../support/repository.ts";
import { fluxRef, fluxSource } from "../support/source-servers.ts";

const ORIGIN = "http://127.0.0.1:1/team/platform";
const source = (more = {}) => fluxSource("GitRepository", "self", { url: ORIGIN, ref: { branch: "main" }, ...more });
const profile = (spec: object) => clusterProfile("web", { env: "prod" }, { policyRefs: undefined, ...spec });
const value = (a: string) => settings("web", { a });
const BASE: Files = {
  "fleet.yaml": [cluster("a", { env: "prod", tier: "gold" }), cluster("b", { env: "prod", tier: "tin" })],
  "source.yaml": source(),
  "profile.yaml": profile({ policyRefs: [fluxRef("GitRepository", "self", "./apps/web")] }),
  "apps/web/a.yaml": value("1"),
  "apps/other/a.yaml": settings("other", { a: "1" }),
};
function checked(edits: Files, base: Files = {}, options = {}, remote = "git@127.0.0.1:team/platform.git") {
  const root = repository({ ...BASE, ...base }, edits);
  git(root, "remote", "add", "origin", remote);
  return planCheck(root, options);
}
const OTHER = { "apps/other/a.yaml": settings("other", { a: "2" }) };
const ONLY_MANAGEMENT = { paths: ["fleet.yaml", "source.yaml", "profile.yaml"] };
const served = ({ plans }) => plans[0].trees.map(({ files }) => Object.keys(files));

describe("a Flux source of this checkout", () => {
  it("serves each side's files under the profile's path, and no others", async () => {
    const outcome = await checked({ "apps/web/b.yaml": settings("more", {}) });
    expect(outcome).toMatchObject({ classes: [{ isAffected: true }], warnings: [] });
    expect(served(outcome)).toEqual([["apps/web/a.yaml"], ["apps/web/a.yaml", "apps/web/b.yaml"]]);
  });

  it.each<[string, Files, Files]>([
    ["a file outside the path", { "apps/other/a.yaml": settings("other", { a: "2" }) }, {}],
    ["a file that it ignores", { "apps/web/notes.md": "2" }, { "source.yaml": source({ ignore: "*.md" }) }],
    [
      "any file, if it is held at a tag",
      { "apps/web/a.yaml": value("2") },
      { "source.yaml": source({ ref: { tag: "v1" } }) },
    ],
  ])("is not changed by %s", async (_, edits, base) => {
    expect(await checked(edits, base)).toMatchObject({ verdict: "pass", plans: [] });
  });

  it("is changed by a new .sourceignore", async () => {
    expect(served(await checked({ ".sourceignore": "b.yaml" }, { "apps/web/b.yaml": settings("b", {}) }))).toEqual([
      ["apps/web/a.yaml", "apps/web/b.yaml"],
      ["apps/web/a.yaml"],
    ]);
  });

  it("follows a kustomization to its base, and keeps its generated Secret out of the plan", async () => {
    const { plans } = await checked(
      { "apps/other/a.yaml": settings("other", { a: "2" }) },
      {
        "profile.yaml": profile({ kustomizationRefs: [fluxRef("GitRepository", "self", "apps/web")] }),
        "apps/web/kustomization.yaml": { resources: ["../other"], secretGenerator: [{ name: "s", envs: ["s.env"] }] },
        "apps/web/s.env": "password=tr0ub4dor-and-3",
        "apps/other/kustomization.yaml": { resources: ["a.yaml"] },
      },
      { paths: ["fleet.yaml", "source.yaml", "profile.yaml"] },
    );
    expect(served({ plans })[1]).toContain("apps/other/a.yaml");
    expect(JSON.stringify(plans)).not.toContain("tr0ub4dor");
  });

  it.each<[string, Files]>([
    ["a chart's dependency", { "apps/web/Chart.yaml": { dependencies: [{ repository: "file://../other" }] } }],
    [
      "a transformer's patch",
      { "apps/web/kustomization.yaml": { transformers: ["t.yaml"] }, "apps/web/t.yaml": { path: "../other/a.yaml" } },
    ],
    ["an inline generator's file", { "apps/web/kustomization.yaml": { generators: ["files: [a=../other/a.yaml]"] } }],
  ])("follows %s", async (_, base) => {
    expect(served(await checked(OTHER, base, ONLY_MANAGEMENT))[1]).toContain("apps/other/a.yaml");
  });

  it.each<[string, Files, Files]>([
    ["suspended", { "apps/web/a.yaml": value("2") }, { "source.yaml": source({ suspend: true }) }],
    ["given a new login", { "source.yaml": source({ secretRef: { name: "key" } }) }, {}],
    [
      "read through a remote base",
      OTHER,
      { "apps/web/kustomization.yaml": { resources: [`${ORIGIN}.git//apps/other?ref=main`] } },
    ],
    [
      "on another branch, for an edited profile",
      { "profile.yaml": profile({ policyRefs: [fluxRef("GitRepository", "self", "apps/other")] }) },
      { "source.yaml": source({ ref: { branch: "stable" } }) },
    ],
  ])("is not checked if it is %s", async (_, edits, base) => {
    expect((await checked(edits, base, ONLY_MANAGEMENT)).notChecked).toMatchObject([{ isTouched: true }]);
  });

  it("is read though it lies outside the paths", async () => {
    const outcome = await checked(
      { "source.yaml": source({ ignore: "web/" }) },
      {},
      { paths: ["fleet.yaml", "profile.yaml"] },
    );
    expect(served(outcome)).toEqual([["apps/web/a.yaml"], []]);
  });

  it("makes a class of each path that a template gives", async () => {
    const path = 'apps/{{ if eq .Cluster.metadata.labels.tier "gold" }}web{{ else }}other{{ end }}';
    const base = { "profile.yaml": profile({ policyRefs: [fluxRef("GitRepository", "self", path)] }) };
    const { classes } = await checked({ "apps/other/a.yaml": settings("other", { a: "2" }) }, base);
    expect(classes).toHaveLength(2);
    expect(classes).toContainEqual(expect.objectContaining({ clusters: ["fleet/b"], isAffected: true }));
  });

  it("is assumed in a fork, with a warning", async () => {
    const { warnings } = await checked({ "apps/web/a.yaml": value("2") }, {}, {}, "http://127.0.0.1:1/me/fork");
    expect(warnings).toEqual([expect.stringContaining("is taken to serve this checkout")]);
  });

  it("is saved with a scenario that plans the same", async () => {
    const file = join(repository({}), "saved.yaml");
    const { plans } = await checked({ "apps/web/a.yaml": value("2") }, {}, { writeScenario: file });
    expect((await loadPlan(file)).plan).toEqual(plans[0]);
    expect(readFileSync(file, "utf8")).toContain("directory:");
  });
});

describe("a remoteURL", () => {
  const remote = (ref: string) => ({
    "profile.yaml": profile({ policyRefs: [{ remoteURL: { url: `${ORIGIN}/${ref}/apps/web/a.yaml` } }] }),
  });

  it("on a branch of this checkout serves each side's file", async () => {
    const { plans } = await checked({ "apps/web/a.yaml": value("2") }, remote("main"));
    expect(plans[0].trees.map(({ files }) => /a: "(\d)"/.exec(files.content)[1])).toEqual(["1", "2"]);
  });

  it.each([
    "http://127.0.0.1:1/api/v4/projects/team%2Fplatform/repository/files/apps%2Fweb%2Fa.yaml/raw?ref=main",
    "http://127.0.0.1:1/_apis/git/repositories/platform/items?path=/apps/web/a.yaml&version=main&api-version=7.1",
  ])("may be %s", async (url) => {
    const outcome = await checked(
      { "apps/web/a.yaml": value("2") },
      { "profile.yaml": profile({ policyRefs: [{ remoteURL: { url } }] }) },
    );
    expect(outcome).toMatchObject({ plans: [{ trees: [{ url }, { url }] }], warnings: [] });
  });

  it("whose branch is misspelt is not checked", async () => {
    expect((await checked(remote("mian"), remote("main"))).notChecked).toMatchObject([{ isTouched: true }]);
  });

  it("at a release is not changed by the checkout", async () => {
    expect(await checked({ "apps/web/a.yaml": value("2") }, remote("v1.0.0"))).toMatchObject({ plans: [] });
  });

  it("whose file is deleted is no pass", async () => {
    expect(await checked({ "apps/web/a.yaml": null }, remote("main"))).toMatchObject({ verdict: "inconclusive" });
  });
});
