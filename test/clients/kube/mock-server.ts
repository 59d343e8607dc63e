import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { connectWithKubeconfig } from "../../../harness/clients/kube/connect.ts";
import { makeCertificate } from "../../../harness/host/certificate.ts";
import { tempFolder } from "../../support/temp.ts";

export const PAIR = await makeCertificate({ subject: "CN=api", days: 1, hostnames: ["127.0.0.1", "api.test"] });
export const CA_DATA = btoa(PAIR.cert);

/** Listens on loopback until the test ends, and gives the port. */
export async function listening(server): Promise<number> {
  server.on("connection", (socket) => onTestFinished(() => void socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** An API server that answers with who called, and 401 to the token `revoked`. */
export async function mockServer() {
  const server = createServer({ ...PAIR, requestCert: true, rejectUnauthorized: false }, (request, response) => {
    const { headers, socket } = request;
    response.statusCode = headers.authorization === "Bearer revoked" ? 401 : 200;
    response.end(JSON.stringify({ ...headers, subject: socket.getPeerCertificate().subject?.CN }));
  });
  const port = await listening(server);
  const folder = tempFolder();
  const file = join(folder, "config");
  const write = (user: object, cluster: object = {}) => {
    const own = { server: `https://127.0.0.1:${port}`, "certificate-authority-data": CA_DATA };
    const config = {
      clusters: [{ name: "c", cluster: { ...own, ...cluster } }],
      users: [{ name: "u", user }],
      contexts: [{ name: "x", context: { cluster: "c", user: "u" } }],
    };
    writeFileSync(file, JSON.stringify(config));
    return file;
  };
  const connect = async (user: object, cluster?: object) => {
    const client = await connectWithKubeconfig(write(user, cluster), "x");
    onTestFinished(() => client.close());
    return Object.assign((signal?: AbortSignal) => client.transport.json({ path: "/", signal }), { client });
  };
  return { port, folder, write, connect };
}
