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
import { DEFAULT_VERSION, type VersionName } from "../../../sveltos/versions.ts";
import { digestOf, shortDigest } from "../../../util/digest.ts";
import { RigError } from "../../../util/errors.ts";
import { packagePath } from "../../../util/package-root.ts";

/** `manager` is the addon-controller, and `objects` a JSON list of the CRDs and RBAC objects that upstream ships with it. */
type Part = "manager" | "objects";
type Maker = (go: string, version: VersionName, file: string, how: Provisioning) => Promise<void>;

const { controller: CONTROLLER, library: LIBRARY } = SVELTOS.goModules;
const GO_ENV = { CGO_ENABLED: "0", GOTOOLCHAIN: "auto", GOWORK: "off", GOOS: "", GOARCH: "", GOROOT: "" };
const MAKERS: Record<Part, Maker> = { manager: build, objects: collect };

/** Made from the pinned Go modules, if the cache lacks it. Only the manager needs a build. */
export async function sveltosPart(part: Part, version: VersionName, how: Provisioning): Promise<StoredFile> {
  const cached = await cachedPart(part, version);
  if (cached) return cached;
  await exclusively("controller", how, async () => {
    if (await cachedPart(part, version)) return;
    const go = (await ownGo(version)) ?? (await program("go", how)).path;
    const directory = freshDirectory("controller");
    await mkdir(directory);
    await MAKERS[part](go, version, join(directory, part), how);
    await writeCacheEntry(await recordKey(part, version), { [part]: join(directory, part) });
  });
  const made = await cachedPart(part, version);
  if (!made) throw new RigError("The addon-controller vanished from the cache. Run again to build it.");
  return made;
}

export async function cachedPart(part: Part, version: VersionName): Promise<StoredFile | undefined> {
  return (await readCacheEntry(await recordKey(part, version)))?.[part];
}

export async function shippedObjects({ path }: StoredFile): Promise<KubeObject[]> {
  return JSON.parse(await readFile(path, "utf8")) as KubeObject[];
}

/** The machine's own Go, if it is new enough for the pinned module. */
export async function ownGo(version: VersionName = DEFAULT_VERSION): Promise<string | undefined> {
  const go = findProgram("go");
  if (!go) return undefined;
  const { default: semver } = await import("semver");
  const needed = /^go (\S+)/m.exec(await readFile(join(moduleOf(version), "go.mod"), "utf8"))?.[1];
  const { stdout } = await execa(go, ["env", "GOVERSION"], {
    cwd: "/",
    env: { ...GO_ENV, GOTOOLCHAIN: "local" },
    reject: false,
  });
  const found = semver.coerce(stdout);
  return found && semver.satisfies(found, `>=${needed}`) ? go : undefined;
}

async function build(go: string, version: VersionName, file: string, how: Provisioning): Promise<void> {
  const args = ["-C", moduleOf(version), "build", "-trimpath", "-ldflags=-s -w", "-o", file, `${CONTROLLER}/cmd`];
  how.progress(`Building Sveltos's addon-controller ${version} with Go (first use only; it takes several minutes)`);
  const began = Date.now();
  const ticker = setInterval(() => {
    how.progress(`Still building the addon-controller (${Math.round((Date.now() - began) / 1000)} s)`);
  }, 30_000);
  try {
    await runToEnd({ name: "Building the addon-controller", command: go, args, env: GO_ENV }, how.signal);
  } finally {
    clearInterval(ticker);
  }
}

async function collect(go: string, version: VersionName, file: string, { signal }: Provisioning): Promise<void> {
  const args = (...words: string[]): string[] => ["-C", moduleOf(version), ...words, CONTROLLER, LIBRARY];
  await runToEnd({ name: "Fetching Sveltos's CRDs", command: go, args: args("mod", "download"), env: GO_ENV }, signal);
  const listed = await execa(go, args("list", "-m", "-f", "{{.Dir}}"), { env: GO_ENV, lines: true });
  const [controllerDir = "", libraryDir = ""] = listed.stdout;
  const objects: KubeObject[] = [];
  for (const bases of [controllerDir, libraryDir].map((module) => join(module, "config/crd/bases")))
    for (const name of await readdir(bases)) objects.push(...(await readObjects(join(bases, name))));
  const manifest = await readObjects(join(controllerDir, "manifest/manifest.yaml"));
  const roles = manifest.filter(({ apiVersion }) => apiVersion.startsWith("rbac.authorization.k8s.io/"));
  await writeFile(file, JSON.stringify([...objects, ...roles]));
}

async function readObjects(file: string): Promise<KubeObject[]> {
  return parseAllDocuments(await readFile(file, "utf8")).flatMap((document) => document.toJS() ?? []);
}

function moduleOf(version: VersionName): string {
  return packagePath(`harness/providers/embedded/tools/${version}`);
}

async function recordKey(part: Part, version: VersionName): Promise<string> {
  const pins = await Promise.all(["go.mod", "go.sum"].map((name) => readFile(join(moduleOf(version), name))));
  return `${part === "manager" ? "addon-controller" : "sveltos-objects"}-${shortDigest(digestOf(Buffer.concat(pins)))}`;
}
