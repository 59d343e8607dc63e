import { homedir } from "node:os";
import { join } from "node:path";

/** Where `helm repo add` writes. */
export function helmRepositoryConfig(): string {
  return process.env.HELM_REPOSITORY_CONFIG || join(configHome(), "repositories.yaml");
}

/** Where `helm registry login` writes. */
export function helmRegistryConfig(): string {
  return process.env.HELM_REGISTRY_CONFIG || join(configHome(), "registry", "config.json");
}

function configHome(): string {
  const { HELM_CONFIG_HOME, XDG_CONFIG_HOME } = process.env;
  const byDefault = join(homedir(), process.platform === "darwin" ? "Library/Preferences" : ".config");
  return HELM_CONFIG_HOME || join(XDG_CONFIG_HOME || byDefault, "helm");
}
