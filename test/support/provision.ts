import { embeddedProvider } from "../../harness/providers/embedded/provider.ts";
import { fleetNeeds } from "./fleet.ts";

/** The first build of the controller takes minutes, which no single test should have to wait for. */
export async function setup(project: { name: string }): Promise<void> {
  if (process.platform !== "linux") return;
  const needs = fleetNeeds(project.name === "live" ? { capabilities: ["argocd"], upgrades: ["v1.14.0"] } : {});
  await embeddedProvider.prepare(needs, {}, console.error, new AbortController().signal);
}
