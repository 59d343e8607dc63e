import type { Actions } from "../../evidence/actions.ts";
import { makeCertificate } from "../../host/certificate.ts";
import { hashSecret, restoreSecrets } from "../../kube/secrets.ts";
import type { FleetContext } from "../fleet-context.ts";

/** The name in the certificate of the server that each CA vouches for. */
export const SERVER_NAME = "server.fleetproof.test";

const DAYS = 7;

/** Makes a CA and a server's certificate from it. The keys stay in memory; the evidence gets their digests. */
export async function makeCa(name: string, { secrets, keepSecret, record }: FleetContext): Promise<void> {
  const ca = await makeCertificate({ subject: `O=fleetproof, CN=${name}`, days: DAYS });
  const server = await makeCertificate({
    subject: `CN=${SERVER_NAME}`,
    days: DAYS,
    hostnames: [SERVER_NAME],
    issuer: ca,
  });
  const hashed = (pem: string): string => {
    for (const part of [pem, ...pem.split("\n").filter((line) => /^[^-]{16}/.test(line))]) keepSecret(part);
    secrets.set(hashSecret(pem), pem);
    return hashSecret(pem);
  };
  record("authority-made", {
    certificate: ca.cert,
    key: hashed(ca.key),
    server: { certificate: server.cert, key: hashed(server.key) },
  });
}

/** With its keys. */
export function caNamed(name: string, { window, secrets }: FleetContext): Actions["authority-made"] {
  const made = window.ca(name);
  if (!made) throw new RangeError(`No step has made the CA ${name}`);
  return restoreSecrets(made, secrets);
}
