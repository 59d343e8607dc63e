// `verify` spends most of its time loading some 300 modules, so the build makes one file of them.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { build, type Plugin } from "esbuild";

const FILE = "dist/cli/verify.js";
/** The rest of the command line must see the same error classes, and the package's root is found from its own file. */
const SHARED = ["util/errors.js", "receipt/unsound.js", "util/package-root.js"].map((file) => resolve("dist", file));

const keepShared: Plugin = {
  name: "keep-shared",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const file = join(resolveDir, path);
      return SHARED.includes(file) ? { path: relative("dist/cli", file).replaceAll("\\", "/"), external: true } : null;
    }),
};

const { metafile } = await build({
  entryPoints: [FILE],
  outfile: FILE,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  metafile: true,
  // It is one small file, and comes with no licence text to pass on.
  external: ["rfc6902"],
  plugins: [keepShared],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

const packages = Object.keys(metafile.inputs).flatMap(
  (file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
for (const directory of new Set(packages)) {
  const licence = readdirSync(directory).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${directory} has no licence file to ship with its code`);
  const text = `${directory.replace(/.*node_modules\//, "")}\n${readFileSync(join(directory, licence), "utf8")}`;
  appendFileSync(FILE, `\n${text.replace(/^/gm, "// ")}\n`);
}
