import { createPrivateKey, X509Certificate } from "node:crypto";
import { expect, test } from "vitest";
import { makeCertificate } from "../../harness/host/certificate.ts";

test("a server's certificate has its names and its key, and only its own CA vouches for it", async () => {
  const subject = "O=fleetproof, CN=one";
  const [issuer, namesake] = [await makeCertificate({ subject, days: 1 }), await makeCertificate({ subject, days: 1 })];
  const { cert, key } = await makeCertificate({ subject: "CN=a", days: 1, hostnames: ["a.test", "127.0.0.1"], issuer });
  const [server, ca] = [new X509Certificate(cert), new X509Certificate(issuer.cert)];
  expect([ca.ca, server.ca]).toEqual([true, false]);
  expect(server.subjectAltName).toBe("DNS:a.test, IP Address:127.0.0.1");
  expect(server.checkPrivateKey(createPrivateKey(key))).toBe(true);
  expect(server.checkIssued(ca) && server.verify(ca.publicKey)).toBe(true);
  expect(server.verify(new X509Certificate(namesake.cert).publicKey)).toBe(false);
});
