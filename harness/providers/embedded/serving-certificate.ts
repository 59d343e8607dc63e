import { KeyObject, webcrypto } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { isIP } from "node:net";
import { join } from "node:path";
import type { Supervisor } from "../../host/supervisor.ts";

export interface ServingCertificate {
  /** PEM text. It is its own authority. */
  ca: string;
  certFile: string;
  keyFile: string;
}

const DAY_MS = 86_400_000;

/** One certificate for all of a fleet's servers, since they all live at 127.0.0.1. */
export async function makeServingCertificate({ workDir }: Supervisor): Promise<ServingCertificate> {
  const { cert, key } = await selfSigned(["127.0.0.1"]);
  const files = { certFile: join(workDir, "serving.crt"), keyFile: join(workDir, "serving.key") };
  await Promise.all([writeFile(files.certFile, cert), writeFile(files.keyFile, key, { mode: 0o600 })]);
  return { ca: cert, ...files };
}

/** A P-256 certificate and its key, as PEM text. */
export async function selfSigned(hostnames: string[]): Promise<{ cert: string; key: string }> {
  await import("reflect-metadata");
  const x509 = await import("@peculiar/x509");
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ["sign", "verify"]);
  const names = hostnames.map((value) => ({ type: isIP(value) ? ("ip" as const) : ("dns" as const), value }));
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: "CN=fleetproof",
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + 365 * DAY_MS),
    signingAlgorithm: algorithm,
    keys,
    extensions: [new x509.BasicConstraintsExtension(true, 0, true), new x509.SubjectAlternativeNameExtension(names)],
  });
  const key = KeyObject.from(keys.privateKey).export({ type: "pkcs8", format: "pem" }).toString();
  return { cert: `${certificate.toString("pem")}\n`, key };
}
