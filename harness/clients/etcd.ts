import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import pRetry from "p-retry";

/** Values in base64, by their keys less a prefix. */
export type KeyValues = Record<string, string>;

/** etcd takes 128 operations and 1.5 MiB in one transaction. */
const BATCH = { operations: 128, characters: 1024 ** 2 };

/** Reads and writes through etcd's JSON gateway, on a Unix socket. */
export class EtcdClient {
  readonly #socketPath: string;
  readonly #signal: AbortSignal;

  constructor(socketPath: string, signal: AbortSignal) {
    this.#socketPath = socketPath;
    this.#signal = signal;
  }

  /** All that lies under `<prefix>/`. */
  async read(prefix: string): Promise<KeyValues> {
    // "0" follows "/".
    const answer = await this.#post("range", { key: base64(`${prefix}/`), range_end: base64(`${prefix}0`) });
    const { kvs = [] } = JSON.parse(answer) as { kvs?: { key: string; value: string }[] };
    const nameOf = (key: string): string => Buffer.from(key, "base64").toString().slice(`${prefix}/`.length);
    return Object.fromEntries(kvs.map(({ key, value }) => [nameOf(key), value]));
  }

  async write(prefix: string, values: KeyValues): Promise<void> {
    const batches: { puts: object[]; characters: number }[] = [];
    for (const [key, value] of Object.entries(values)) {
      let batch = batches.at(-1);
      if (!batch || batch.puts.length === BATCH.operations || batch.characters + value.length > BATCH.characters) {
        batch = { puts: [], characters: 0 };
        batches.push(batch);
      }
      batch.puts.push({ request_put: { key: base64(`${prefix}/${key}`), value } });
      batch.characters += value.length;
    }
    // On a crowded machine etcd may hang up on a large request, and a put can be repeated.
    for (const { puts } of batches)
      await pRetry(() => this.#post("txn", { success: puts }), { retries: 3, minTimeout: 100, signal: this.#signal });
  }

  async #post(verb: "range" | "txn", body: object): Promise<string> {
    const options = { method: "POST", socketPath: this.#socketPath, path: `/v3/kv/${verb}`, signal: this.#signal };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request({ ...options, agent: false }, resolve)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
    const answer = await text(response);
    if (response.statusCode !== 200) throw new Error(`etcd answered ${response.statusCode} to a ${verb}: ${answer}`);
    return answer;
  }
}

function base64(key: string): string {
  return Buffer.from(key).toString("base64");
}
