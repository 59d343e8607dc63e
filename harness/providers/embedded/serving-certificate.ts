import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type KeyPair, makeCertificate } from "../../host/certificate.ts";
import type { Supervisor } from "../../host/supervisor.ts";

export interface ServingCertificate {
  /** PEM text. It is its own CA. */
  ca: string;
  certFile: string;
  keyFile: string;
}

/** One certificate for all of a fleet's servers, since they all live at 127.0.0.1. */
export async function makeServingCertificate({ workDir }: Supervisor): Promise<ServingCertificate> {
  const { cert, key } = await selfSigned(["127.0.0.1"]);
  const files = { certFile: join(workDir, "serving.crt"), keyFile: join(workDir, "serving.key") };
  await Promise.all([writeFile(files.certFile, cert), writeFile(files.keyFile, key, { mode: 0o600 })]);
  return { ca: cert, ...files };
}

export function selfSigned(hostnames: string[]): Promise<KeyPair> {
  return makeCertificate({ subject: "CN=fleetproof", days: 365, hostnames });
}
