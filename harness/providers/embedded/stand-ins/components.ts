import { readdirSync, readFileSync } from "node:fs";
import type { Component, StandInActor } from "../../../plan/fleet.ts";
import { digestOf, digestOfJson } from "../../../util/digest.ts";
import { packageVersion } from "../../../util/package-root.ts";
import type { Settings } from "./runtime/settings.ts";

type Name = StandInActor | "node-systems";

/** The digest covers the files that run: the stand-in's directory, and the directory that all of them share. */
export function componentOf(name: Name, settings: Settings): Component {
  const files = [name, "runtime"].flatMap((directory) =>
    readdirSync(new URL(directory, import.meta.url))
      .filter((file) => /(?<!\.d)\.[jt]s$/.test(file))
      .map((file) => `${directory}/${file}`),
  );
  const digests = files.map((file) => [file, digestOf(readFileSync(new URL(file, import.meta.url)))]);
  const digest = digestOfJson(Object.fromEntries(digests));
  return { name, version: packageVersion(), digest, kind: "stand-in", note: noteOn(name, settings) };
}

function noteOn(name: Name, { runPods, classification }: Settings): string {
  const notes: Record<Name, string> = {
    "node-agent": `for the scheduler and kubelet; no image runs${runPods.length > 0 ? ", but the named pods' commands do, under bubblewrap" : ""}`,
    "drift-agent": "for drift-detection-manager; it reports drift and cannot repair it",
    heartbeat: "for sveltoscluster-manager; it marks a cluster ready once it has reached it",
    classification: classification === "agent" ? "for sveltos-agent" : "for sveltos-agent and the classifier",
    "node-systems": "for Ubuntu and SUSE; each is a node label and a directory layout",
  };
  return notes[name];
}
