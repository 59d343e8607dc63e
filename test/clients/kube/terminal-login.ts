// Logs in as if standard input were a terminal: terminal-login KUBECONFIG
import { connectWithKubeconfig } from "../../../harness/clients/kube/connect.ts";

Object.defineProperty(process, "stdin", { value: { isTTY: true } });
await (await connectWithKubeconfig(process.argv[2], "x")).transport.credentials();
