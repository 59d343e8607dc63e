import { DOCKER_HUB, parseRegistryAddress } from "../clients/oci/address.ts";
import { openRegistry, type Registry } from "../clients/oci/registry.ts";
import { RegistryRefusal } from "../clients/oci/session.ts";
import { repositoryOf } from "../delivery/delivery.ts";
import type { Plan, Revision } from "../plan/plan.ts";
import { InputError, messageOf, RigError } from "../util/errors.ts";

/** Registries refuse a path that is too deep with any of these. */
const REFUSES_NAME = [400, 401, 403, 404];

/** Refuses a `--registry` that would not take the plan's revisions. It stores nothing there. */
export async function checkRegistry(url: string, plan: Plan, signal: AbortSignal): Promise<void> {
  const { host, prefix } = parseRegistryAddress(url);
  if (DOCKER_HUB.includes(host) && depthOf(prefix) !== 1)
    throw new InputError(`--registry: Docker Hub's paths have two levels, so name your namespace alone: ${host}/NAME`);
  const registry = openRegistry(url, { dockerCredentials: true });
  for (const revision of new Map(plan.revisions.map((each) => [each.record, each])).values()) {
    await lastingRepository(registry, revision, signal).catch((error: unknown) => {
      throw error instanceof RigError ? new RigError(`--registry: ${error.message}`) : error;
    });
  }
}

/** Where `--registry` takes a revision: `revisions/RECORD`, or `revisions-RECORD` if it allows only two levels. */
export async function lastingRepository(registry: Registry, revision: Revision, signal: AbortSignal): Promise<string> {
  const accepted = (repository: string): Promise<string> =>
    registry.checkPush(repository, signal).then(() => repository);
  const nested = repositoryOf(revision);
  const flat = nested.replaceAll("/", "-");
  if (DOCKER_HUB.includes(registry.address.host)) return accepted(flat);
  return accepted(nested).catch((refusal: unknown) => {
    const mayBeTooDeep = refusal instanceof RegistryRefusal && REFUSES_NAME.includes(refusal.status);
    const depth = depthOf(registry.address.prefix);
    if (!mayBeTooDeep || depth === 0) throw refusal;
    if (depth > 1)
      throw new RigError(`${refusal.message} If its paths have only two levels, name your namespace alone.`);
    return accepted(flat).catch((error: unknown) => {
      throw error instanceof RegistryRefusal ? new RigError(`${messageOf(refusal)} It refuses ${flat} too.`) : error;
    });
  });
}

function depthOf(prefix: string): number {
  return prefix.split("/").length - 1;
}
