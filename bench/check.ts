import { cluster, clusterProfile, deployment, type Files, policy, repository } from "../test/support/repository.ts";
import { removeTempFolders } from "../test/support/temp.ts";
import { fleetproof } from "./command.ts";
import { printTable, spread, timed } from "./figures.ts";

const RUNS = 3;
const RINGS = ["canary", "early", "broad", "last"];

/** One profile for every cluster, and one for each ring. The other labels differ, and nothing reads them. */
function filesOf(size: number): Files {
  const clusters = Array.from({ length: size }, (_, n) =>
    cluster(`edge-${n}`, {
      managed: "sveltos",
      ring: RINGS[n % RINGS.length],
      site: `site-${n}`,
      owner: `team-${n % 17}`,
    }),
  );
  const rings = RINGS.map((ring) => [clusterProfile(ring, { ring }), policy(ring, [deployment(ring, "nginx:1.27")])]);
  return { "clusters.yaml": clusters, "rings.yaml": rings.flat(), "README.md": "A fleet.", ...web(1) };
}

function web(replicas: number): Files {
  return {
    "web.yaml": [
      clusterProfile("web", { managed: "sveltos" }),
      policy("web", [deployment("web", "nginx:1.27", replicas)]),
    ],
  };
}

/** `check` as a whole process, in repositories whose clusters fall into four classes. */
export async function measureCheck(out: string): Promise<void> {
  const changes: [string, Files, string][] = [
    ["one value", web(2), "| 4 | "],
    ["a README", { "README.md": "Our fleet." }, "touches nothing"],
    ["YAML that no profile reads", { "other.yaml": "a: 1" }, "touches nothing"],
  ];
  const rows: string[][] = [];
  for (const [what, edits, says] of changes) {
    const row = [what];
    for (const size of [500, 5000]) {
      const cwd = repository(filesOf(size), edits);
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) {
        const { ms, result } = await timed(() => fleetproof(["check", "--base", "HEAD", "--out", out], {}, cwd));
        if (result.exitCode !== 0 || !result.stdout.includes(says))
          throw new Error(`${result.stderr}\n${result.stdout}`);
        times.push(ms);
      }
      row.push(spread(times));
    }
    rows.push(row);
  }
  removeTempFolders();
  printTable("check", ["Change", "500 clusters", "5,000 clusters"], rows);
}
