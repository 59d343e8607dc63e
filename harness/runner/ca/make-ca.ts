import { type AuthorityMade, authorityMade } from "../../claims/general/authority.ts";
import { makeCertificate } from "../../host/certificate.ts";
import type { KubeObject, ObjectRef } from "../../kube/objects.ts";
import { hashSecret, restoreSecrets } from "../../kube/secrets.ts";
import type { StepContext } from "../context.ts";

/** The name in the certificate of the server that each authority vouches for. */
export const SERVER_NAME = "server.fleetproof.test";

const DAYS = 7;

/** Makes an authority and a server's certificate from it. The keys stay in memory; the evidence gets their digests. */
export async function makeAuthority(name: string, { secrets, keepSecret, record }: StepContext): Promise<void> {
  const ca = await makeCertificate({ subject: `O=fleetproof, CN=${name}`, days: DAYS });
  const server = await makeCertificate({
    subject: `CN=${SERVER_NAME}`,
    days: DAYS,
    hostnames: [SERVER_NAME],
    issuer: ca,
  });
  const sealed = (pem: string): string => {
    for (const part of [pem, ...pem.split("\n").filter((line) => /^[^-]{16}/.test(line))]) keepSecret(part);
    secrets.set(hashSecret(pem), pem);
    return hashSecret(pem);
  };
  record("authority-made", {
    certificate: ca.cert,
    key: sealed(ca.key),
    server: { certificate: server.cert, key: sealed(server.key) },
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
