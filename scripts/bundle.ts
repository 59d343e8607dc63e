// `verify`, and the making of a certificate, spend most of their time loading hundreds of modules. Each becomes one file.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build, type Plugin } from "esbuild";

const FILES = ["dist/cli/verify.js", "dist/host/certificate.js"];
/** The rest of the command line must see the same error classes, and the package's root is found from its own file. */
const SHARED = ["util/errors.js", "receipt/unsound.js", "util/package-root.js"].map((file) => resolve("dist", file));

const keepShared = (bundled: string): Plugin => ({
  name: "keep-shared",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const file = join(resolveDir, path);
      return SHARED.includes(file)
        ? { path: relative(dirname(bundled), file).replaceAll("\\", "/"), external: true }
        : null;
    }),
});

for (const bundled of FILES) {
  const { metafile } = await build({
    entryPoints: [bundled],
    outfile: bundled,
    allowOverwrite: true,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    metafile: true,
    // It is one small file, and comes with no licence text to pass on.
    external: ["rfc6902"],
    plugins: [keepShared(bundled)],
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
    appendFileSync(bundled, `\n${text.replace(/^/gm, "// ")}\n`);
  }
}
