import { KeyObject, webcrypto } from "node:crypto";
import { type AuthorityMade, authorityMade } from "../../claims/general/authority.ts";
import type { KubeObject, ObjectRef } from "../../kube/objects.ts";
import { hashSecret, restoreSecrets } from "../../kube/secrets.ts";
import type { StepContext } from "../context.ts";

/** The name in the certificate of the server that each authority vouches for. */
export const SERVER_NAME = "server.fleetproof.test";

const DAY_MS = 86_400_000;
const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

/** Makes an authority and a server's certificate from it. The keys stay in memory; the evidence gets their digests. */
export async function makeAuthority(name: string, { secrets, keepSecret, record }: StepContext): Promise<void> {
  await import("reflect-metadata");
  const x509 = await import("@peculiar/x509");
  const newKeys = (): Promise<webcrypto.CryptoKeyPair> =>
    webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const [keys, serverKeys] = await Promise.all([newKeys(), newKeys()]);
  const common = {
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + 7 * DAY_MS),
    signingAlgorithm: ALGORITHM,
  };
  const authority = await x509.X509CertificateGenerator.createSelfSigned({
    ...common,
    name: `O=fleetproof, CN=${name}`,
    keys,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ],
  });
  const server = await x509.X509CertificateGenerator.create({
    ...common,
    subject: `CN=${SERVER_NAME}`,
    issuer: authority.subject,
    publicKey: serverKeys.publicKey,
    signingKey: keys.privateKey,
    extensions: [new x509.SubjectAlternativeNameExtension([{ type: "dns", value: SERVER_NAME }])],
  });
  const sealed = ({ privateKey }: webcrypto.CryptoKeyPair): string => {
    const pem = KeyObject.from(privateKey).export({ type: "pkcs8", format: "pem" }).toString();
    for (const part of [pem, ...pem.split("\n").filter((line) => /^[^-]{16}/.test(line))]) keepSecret(part);
    secrets.set(hashSecret(pem), pem);
    return hashSecret(pem);
  };
  record("authority-made", {
    certificate: `${authority.toString("pem")}\n`,
    key: sealed(keys),
    server: { certificate: `${server.toString("pem")}\n`, key: sealed(serverKeys) },
  } satisfies AuthorityMade);
}

/** With its keys. */
export function authorityNamed(name: string, { window, secrets }: StepContext): AuthorityMade {
  const made = authorityMade(window, name);
  if (!made) throw new RangeError(`No step has made the authority ${name}`);
  return restoreSecrets(made.data, secrets) as AuthorityMade;
}

/** A Secret as cert-manager's CA issuer reads it, or a ConfigMap with the certificate alone. */
export function objectsOf(name: string, targets: ObjectRef[], context: StepContext): KubeObject[] {
  const { certificate, key } = authorityNamed(name, context);
  const [encoded, encodedKey] = [certificate, key].map((text) => Buffer.from(text).toString("base64"));
  const secret = { type: "kubernetes.io/tls", data: { "ca.crt": encoded, "tls.crt": encoded, "tls.key": encodedKey } };
  return targets.map(({ apiVersion, kind, ...metadata }) => {
    const content = kind === "Secret" ? secret : { data: { "ca.crt": certificate } };
    return { apiVersion, kind, metadata, ...content } as KubeObject;
  });
}
