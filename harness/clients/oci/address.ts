import { InputError } from "../../util/errors.ts";
import { isLoopback } from "../http/route.ts";

export interface RegistryAddress {
  /** As a reference names it, with its port. */
  host: string;
  /** Where its API is. */
  origin: string;
  /** Goes before each repository: empty, or ending in a slash. */
  prefix: string;
}

const PATH_PART = /^[a-z0-9]+(?:(?:\.|_|__|-+)[a-z0-9]+)*$/;
export const DOCKER_HUB = ["docker.io", "index.docker.io", "registry-1.docker.io"];

/** Reads `host/prefix`, with or without `oci://`, `https://` or `http://`. */
export function parseRegistryAddress(text: string): RegistryAddress {
  // No message below may repeat a text that holds a login.
  if (text.includes("@")) {
    throw new InputError("A registry's address must hold no login or digest. Use `docker login` to store a login.");
  }
  const [, scheme = "oci", rest = ""] = /^(?:([a-z]+):\/\/)?(.*)$/is.exec(text.trim()) ?? [];
  const known = ["oci", "https", "http"].includes(scheme.toLowerCase());
  if (!known || !/^[^/?#\s][^?#\s]*$/.test(rest) || !URL.canParse(`https://${rest}`)) {
    throw new InputError("A registry's address is HOST[:PORT][/PATH], which oci://, https:// or http:// may precede.");
  }
  const [hostAndPort = "", ...path] = rest.split("/").filter(Boolean);
  const wrong = path.find((part) => !PATH_PART.test(part));
  if (wrong !== undefined) {
    throw new InputError(
      `${JSON.stringify(wrong)} cannot be part of a path in the registry ${hostAndPort}: ` +
        "use lower-case letters and digits, joined by . _ or -",
    );
  }
  const host = hostAndPort.toLowerCase();
  const byDefault = isLoopback(new URL(`https://${host}`).hostname) ? "http" : "https";
  const protocol = scheme.toLowerCase() === "oci" ? byDefault : scheme;
  const { origin } = new URL(`${protocol}://${DOCKER_HUB.includes(host) ? "registry-1.docker.io" : host}`);
  return { host, origin, prefix: path.map((part) => `${part}/`).join("") };
}
