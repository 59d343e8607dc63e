/** The directories of `harness/`, from the top. Imports point down this list; those of one row may import each other. */
const LAYERS = [
  ["cli", "api", "init", "check", "falsify"],
  ["runner"],
  ["delivery"],
  ["recorder"],
  ["providers"],
  ["sources"],
  ["clients"],
  ["host"],
  ["report"],
  ["receipt"],
  ["judge"],
  ["scenario"],
  ["steps"],
  ["claims"],
  ["evidence"],
  ["plan"],
  ["signing"],
  ["sveltos"],
  ["artifacts"],
  ["kube", "files"],
  ["util"],
];
const FIRST_PURE = LAYERS.findIndex(([name]) => name === "report");

const inside = (layers) => `^harness/(${layers.flat().join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) =>
      forbid(
        `${layer[0]}-imports-only-downwards`,
        { path: inside([layer]) },
        { path: "^harness/", pathNot: inside(LAYERS.slice(index)) },
      ),
    ),
    forbid("every-directory-has-a-layer", {}, { path: "^harness/.*/", pathNot: inside(LAYERS) }),
    forbid("only-the-cli-imports-the-cli", { path: "^harness/(?!cli/)" }, { path: "^harness/cli/" }),
    forbid(
      "no-provider-imports-another",
      { path: "^harness/providers/([^/]+)/" },
      { path: "^harness/providers/[^/]+/", pathNot: "^harness/providers/($1|shared)/" },
    ),
    // An auditor needs Node alone.
    forbid(
      "pure-layers-reach-no-socket-or-process",
      { path: inside(LAYERS.slice(FIRST_PURE)) },
      {
        path: [
          "^(node:)?(net|tls|http|https|http2|dgram|dns|child_process|cluster|worker_threads)$",
          "node_modules/(execa|jiti|testcontainers|undici|@kubernetes)/",
        ],
      },
    ),
    forbid("no-cycles", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};
