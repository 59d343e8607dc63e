import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { digestOf } from "../../util/digest.ts";

/** What one server needs beyond the machine's trust. Certificates and keys are PEM text. */
export interface TlsSettings {
  ca?: string | undefined;
  cert?: string | undefined;
  key?: string | undefined;
  insecure?: boolean | undefined;
}

/** Where Linux distributions keep their CAs, a company's own among them. */
const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/ssl/cert.pem",
];

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Parsing every CA takes far longer than a request does. */
const contexts = new Map<string, SecureContext>();

/** Trusts `named`, or else Node's CAs, and also those that Helm trusts and Node ignores. */
export function secureContextFor(named: string[] | undefined, { ca, cert, key }: TlsSettings): SecureContext {
  const { SSL_CERT_DIR = "", NODE_EXTRA_CA_CERTS = "" } = process.env;
  const id = digestOf(JSON.stringify([named, ca, cert, key, SSL_CERT_DIR, NODE_EXTRA_CA_CERTS]));
  const known = contexts.get(id);
  if (known) return known;
  const listed = SSL_CERT_DIR.split(delimiter).flatMap((directory) =>
    ifReadable(() => readdirSync(directory).map((name) => join(directory, name))),
  );
  const files = [...(named ? [] : SYSTEM_BUNDLES), ...listed, NODE_EXTRA_CA_CERTS];
  const texts = files.flatMap((file) => ifReadable(() => [readFileSync(file, "utf8")]));
  const all = [...(named ?? rootCertificates), ...texts, ca ?? ""].flatMap((text) => text.match(CERTIFICATE) ?? []);
  const distinct = new Map(all.map((pem) => [pem.replace(/\s/g, ""), pem]));
  const context = createSecureContext({ ca: [...distinct.values()], cert, key });
  contexts.set(id, context);
  return context;
}

function ifReadable(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}
