import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { connect, createServer } from "node:tls";
import type { KeyPair } from "../../evidence/actions.ts";
import { SERVER_NAME } from "./make-ca.ts";

/**
 * Connects to a server with this certificate, trusting `store` and nothing else. Gives `accepted`, or OpenSSL's
 * reason for refusing the certificate. Any other failure throws: a broken connection is no refusal.
 */
export async function handshake({ certificate, key }: KeyPair, store: Buffer[], signal: AbortSignal): Promise<string> {
  const server = createServer({ cert: certificate, key }, (socket) => socket.on("error", () => undefined).end());
  try {
    await once(server.listen(0, "127.0.0.1"), "listening", { signal });
    const { port } = server.address() as AddressInfo;
    // A list, even an empty one, replaces Node's own roots. The verdict is read below, so nothing is rejected here.
    const client = connect({ host: "127.0.0.1", port, servername: SERVER_NAME, ca: store, rejectUnauthorized: false });
    try {
      await once(client, "secureConnect", { signal });
      return client.authorized ? "accepted" : String(client.authorizationError);
    } finally {
      client.destroy();
    }
  } finally {
    server.close();
  }
}
