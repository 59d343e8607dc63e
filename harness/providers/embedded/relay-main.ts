import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

// Passes one loopback port on to another. A process of its own, so that a kept fleet still has it.
const [from, to] = process.argv.slice(2).map(Number);
createServer({ noDelay: true }, (socket) =>
  pipeline(socket, connect({ host: "127.0.0.1", port: to ?? 0, noDelay: true }), socket, () => socket.destroy()),
).listen(from, "127.0.0.1");
