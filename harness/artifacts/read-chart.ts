import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { z } from "zod";
import { parseDocuments, type SourceDocument, tryParseDocuments } from "../files/documents.ts";
import { hasBinary } from "../files/syntax.ts";
import { decodeText, isDirectory, readBytes, reading, readLossyText, readText } from "../files/text.ts";
import { validate } from "../files/validate.ts";
import { digestOfJson } from "../util/digest.ts";
import { InputError } from "../util/errors.ts";
import { isJsonObject, type JsonObject } from "../util/json.ts";
import { MIB, mebibytes } from "../util/words.ts";
import { isChartVersion } from "./chart-version.ts";
import { parseHelmignore } from "./helmignore.ts";
import type { LocalChart } from "./local-chart.ts";

type ChartFiles = LocalChart["files"];

const TEXT_FILE = /\.(ya?ml|json|tpl|txt)$/;
/** Line ends mean nothing in what Helm parses as YAML, nor in a chart's own papers. Any other file is data for `.Files`. */
const NOT_DATA =
  /^(charts\/[^/]+\/)*((templates|crds)\/.*|(Chart|requirements)\.(yaml|lock)|values\.(yaml|schema\.json)|\.helmignore|(README|LICENSE|CHANGELOG)[^/]*)$/;
/** Links can lead to a whole disk. */
const MAX_ENTRIES = 10_000;
const MAX_BYTES = 32 * MIB;
const chartSchema = z.looseObject({
  name: z
    .string()
    .regex(/^[a-z0-9]+([-._]+[a-z0-9]+)*$/, 'a registry takes lower-case letters, digits, "-", "." and "_"'),
  version: z.preprocess(
    // Helm turns an unquoted 1.0 into "1". It rounds a longer fraction, so that one must be quoted.
    (version) => (typeof version === "number" && /^(\d+|[\d.]{3,7})$/.test(`${version}`) ? `${version}` : version),
    z.string().refine(isChartVersion, "Helm takes no such version; write one such as 1.0.0"),
  ),
  dependencies: z.array(z.looseObject({ name: z.string() })).nullish(),
});

/** A chart's directory as `helm package` would take it. `warn` hears of each link that leaves it. */
export function readChart(directory: string, warn: (concern: string) => void = () => {}): LocalChart {
  if (!reading(directory, () => statSync(directory)).isDirectory()) {
    throw new InputError("name the chart's directory, the one with Chart.yaml; unpack an archive first", {
      file: directory,
    });
  }
  if (!existsSync(join(directory, "Chart.yaml"))) {
    throw new InputError("this directory is not a chart: it has no Chart.yaml", { file: directory });
  }
  const files: ChartFiles = Object.fromEntries(
    listFiles(directory, warn).map((path) => [path, contentOf(join(directory, path), path)]),
  );
  if (!files["Chart.yaml"]) throw new InputError("it leaves out Chart.yaml", { file: join(directory, ".helmignore") });
  const file = join(directory, "Chart.yaml");
  const [document] = parseDocuments(readLossyText(file).text, file, { lenient: true });
  if (!document) throw new InputError("the file is empty", { file });
  const { name, version, dependencies } = validate(chartSchema, document);
  refuseMissingDependencies(dependencies ?? [], files, document);
  const defaults = defaultsOf(files["values.yaml"] ?? "", join(directory, "values.yaml"));
  return { name, version, digest: digestOfJson(files), files, ...(defaults ? { defaults } : {}) };
}

function listFiles(directory: string, warn: (concern: string) => void): string[] {
  const root = realpathSync(directory);
  const rules = join(directory, ".helmignore");
  const isIgnored = parseHelmignore(existsSync(rules) ? readText(rules) : "", rules);
  let [entries, bytes] = [0, 0];
  const walk = (prefix: string, ancestors: string[]): string[] =>
    reading(join(directory, prefix), () => readdirSync(join(directory, prefix)))
      .sort()
      .flatMap((name) => {
        const path = prefix + name;
        const file = join(directory, path);
        // Git's files change with every commit, and the chart's digest must not.
        if (name === ".git" || isIgnored(path, isDirectory(file))) return [];
        const real = reading(file, () => realpathSync(file));
        if (ancestors.includes(real)) throw new InputError("this link leads to a directory that holds it", { file });
        const stats = statSync(real);
        bytes += stats.isFile() ? stats.size : 0;
        if (++entries > MAX_ENTRIES || bytes > MAX_BYTES) {
          const limits = `${MAX_ENTRIES} files and ${mebibytes(MAX_BYTES)}`;
          throw new InputError(`this takes the chart past the limit of ${limits}; use .helmignore`, { file });
        }
        if (!real.startsWith(root + sep) && lstatSync(file).isSymbolicLink())
          warn(`the link ${path} leaves the chart; Helm follows it, so ${real} goes into the chart and the evidence`);
        if (stats.isDirectory()) return walk(`${path}/`, [...ancestors, real]);
        if (!stats.isFile()) throw new InputError("a chart holds only ordinary files", { file });
        return [path];
      });
  return walk("", [root]);
}

function contentOf(file: string, path: string): ChartFiles[string] {
  const bytes = readBytes(file);
  const isText = isUtf8(bytes) && !bytes.includes(0);
  if (!NOT_DATA.test(path)) return isText ? decodeText(bytes) : { base64: bytes.toString("base64") };
  const isUtf16 = TEXT_FILE.test(file) && ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));
  return isText || isUtf16 ? readText(file) : { base64: bytes.toString("base64") };
}

function refuseMissingDependencies(wanted: { name: string }[], files: ChartFiles, chart: SourceDocument): void {
  const bundled = Object.entries(files).flatMap(([path, content]) => {
    if (/^charts\/[^/]+\.tgz$/.test(path)) return [path.slice("charts/".length)];
    if (!/^charts\/[^/]+\/Chart\.yaml$/.test(path) || typeof content !== "string") return [];
    return [`${/^name:\s*["']?([\w.-]+)/m.exec(content)?.[1] ?? path.split("/")[1]}-`];
  });
  const index = wanted.findIndex(({ name }) => !bundled.some((entry) => entry.startsWith(name)));
  if (index < 0) return;
  const cause = `the dependency ${wanted[index]?.name} is not in charts/; run "helm dependency build"`;
  throw new InputError(cause, chart.placeOf(["dependencies", index]));
}

function defaultsOf(content: ChartFiles[string], file: string): JsonObject | undefined {
  if (typeof content !== "string") return undefined;
  // What Helm itself could not read is an error; what is only ambiguous is Helm's to read.
  parseDocuments(content, file, { lenient: true });
  const documents = tryParseDocuments(content);
  // Plans that users have pinned have no defaults for a chart with a `!!binary` value.
  if (!documents || documents.length > 1 || hasBinary(content)) return undefined;
  const value = documents[0]?.value ?? {};
  return isJsonObject(value) ? value : undefined;
}
