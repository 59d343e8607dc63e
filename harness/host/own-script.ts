import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";

/** How to run one of our modules, named with its `.ts` ending, from the source tree or from the compiled package. */
export function ownScript(url: URL): { command: string; args: string[] } {
  const source = fileURLToPath(url);
  if (!import.meta.url.endsWith(".ts")) return { command: process.execPath, args: [source.replace(/\.ts$/, ".js")] };
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx"));
  return { command: process.execPath, args: ["--import", tsx.href, source] };
}
