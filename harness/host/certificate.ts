import { KeyObject, webcrypto } from "node:crypto";
import { isIP } from "node:net";

/** As PEM text. */
export type KeyPair = { cert: string; key: string };

export interface CertificateRequest {
  subject: string;
  days: number;
  /** Those of the server. With none, the certificate serves only to sign others. */
  hostnames?: string[];
  /** With none, the certificate is its own CA. */
  issuer?: KeyPair;
}

const DAY_MS = 86_400_000;
const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

export async function makeCertificate({ subject, days, hostnames, issuer }: CertificateRequest): Promise<KeyPair> {
  await import("reflect-metadata");
  const x509 = await import("@peculiar/x509");
  const { publicKey, privateKey } = await webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const names = hostnames?.map((value) => ({ type: isIP(value) ? ("ip" as const) : ("dns" as const), value }));
  const certificate = await x509.X509CertificateGenerator.create({
    subject,
    issuer: issuer ? new x509.X509Certificate(issuer.cert).subject : subject,
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + days * DAY_MS),
    signingAlgorithm: ALGORITHM,
    publicKey,
    signingKey: issuer
      ? await webcrypto.subtle.importKey("pkcs8", x509.PemConverter.decodeFirst(issuer.key), ALGORITHM, false, ["sign"])
      : privateKey,
    extensions: [
      ...(issuer ? [] : [new x509.BasicConstraintsExtension(true, 0, true)]),
      names
        ? new x509.SubjectAlternativeNameExtension(names)
        : new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ],
  });
  const key = KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" }).toString();
  return { cert: `${certificate.toString("pem")}\n`, key };
}
