import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { parseAllDocuments } from "yaml";
import { findProgram } from "../../../host/find-program.ts";
import { program } from "../../../host/programs/program.ts";
import {
  exclusively,
  freshDirectory,
  type Provisioning,
  readCacheEntry,
  type StoredFile,
  writeCacheEntry,
} from "../../../host/programs/store.ts";
import { runToEnd } from "../../../host/run-to-end.ts";
import type { KubeObject } from "../../../kube/objects.ts";
import { SVELTOS } from "../../../sveltos/version.ts";
import { digestOf, shortDigest } from "../../../util/digest.ts";
import { RigError } from "../../../util/errors.ts";
import { packagePath } from "../../../util/package-root.ts";

export interface BuiltController {
  manager: StoredFile;
  /** A JSON list of the CRDs and RBAC objects that upstream ships with it. */
  objects: StoredFile;
}

const TOOLS = packagePath("harness/providers/embedded/tools");
const { controller: CONTROLLER, library: LIBRARY } = SVELTOS.goModules;
const GO_ENV = { CGO_ENABLED: "0", GOTOOLCHAIN: "auto", GOWORK: "off", GOOS: "", GOARCH: "", GOROOT: "" };

/** Sveltos's addon-controller, built first if the cache lacks it. */
export async function controller(how: Provisioning): Promise<BuiltController> {
  const cached = await cachedController();
  if (cached) return cached;
  await exclusively("controller", how, async () => {
    if (!(await cachedController())) await build(how);
  });
  const built = await cachedController();
  if (!built) throw new RigError("The addon-controller vanished from the cache. Run again to build it.");
  return built;
}

export async function cachedController(): Promise<BuiltController | undefined> {
  const { manager, objects } = (await readCacheEntry(await recordKey())) ?? {};
  return manager && objects ? { manager, objects } : undefined;
}

export async function objectsShippedWith({ objects }: BuiltController): Promise<KubeObject[]> {
  return JSON.parse(await readFile(objects.path, "utf8")) as KubeObject[];
}

/** The machine's own Go, if it is new enough for the pinned module. */
export async function ownGo(): Promise<string | undefined> {
  const go = findProgram("go");
  if (!go) return undefined;
  const { default: semver } = await import("semver");
  const needed = /^go (\S+)/m.exec(await readFile(join(TOOLS, "go.mod"), "utf8"))?.[1];
  const { stdout } = await execa(go, ["env", "GOVERSION"], {
    cwd: "/",
    env: { ...GO_ENV, GOTOOLCHAIN: "local" },
    reject: false,
  });
  const found = semver.coerce(stdout);
  return found && semver.satisfies(found, `>=${needed}`) ? go : undefined;
}

async function build(how: Provisioning): Promise<void> {
  const go = (await ownGo()) ?? (await program("go", how)).path;
  const directory = freshDirectory("controller");
  await mkdir(directory);
  // Helm takes its field manager from the executable's name, which is `manager` in upstream's image.
  const manager = join(directory, "manager");
  const objects = join(directory, "objects.json");
  const args = ["-C", TOOLS, "build", "-trimpath", "-ldflags=-s -w", "-o", manager, `${CONTROLLER}/cmd`];

  how.progress("Building Sveltos's addon-controller with Go (first use only; it takes several minutes)");
  const began = Date.now();
  const ticker = setInterval(() => {
    how.progress(`Still building the addon-controller (${Math.round((Date.now() - began) / 1000)} s)`);
  }, 30_000);
  try {
    await runToEnd({ name: "Building the addon-controller", command: go, args, env: GO_ENV }, how.signal);
  } finally {
    clearInterval(ticker);
  }
  await writeFile(objects, JSON.stringify(await upstreamObjects(go)));
  await writeCacheEntry(await recordKey(), { manager, objects });
}

async function upstreamObjects(go: string): Promise<KubeObject[]> {
  const list = ["-C", TOOLS, "list", "-m", "-f", "{{.Dir}}", CONTROLLER, LIBRARY];
  const [controllerDir = "", libraryDir = ""] = (await execa(go, list, { env: GO_ENV, lines: true })).stdout;
  const objects: KubeObject[] = [];
  for (const bases of [controllerDir, libraryDir].map((module) => join(module, "config/crd/bases")))
    for (const file of await readdir(bases)) objects.push(...(await readObjects(join(bases, file))));
  const manifest = await readObjects(join(controllerDir, "manifest/manifest.yaml"));
  return [...objects, ...manifest.filter(({ apiVersion }) => apiVersion.startsWith("rbac.authorization.k8s.io/"))];
}

async function readObjects(file: string): Promise<KubeObject[]> {
  return parseAllDocuments(await readFile(file, "utf8")).flatMap((document) => document.toJS() ?? []);
}

async function recordKey(): Promise<string> {
  const pins = await Promise.all(["go.mod", "go.sum"].map((name) => readFile(join(TOOLS, name))));
  return `addon-controller-${shortDigest(digestOf(Buffer.concat(pins)))}`;
}
