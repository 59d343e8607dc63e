export interface Isolation {
  /** The path of bubblewrap. */
  bwrap: string;
  /** The loopback ports that the program connects to. At least one. */
  reaches: number[];
  /** The ports that it listens on. Each is offered on loopback, whatever address it binds. */
  serves: number[];
}

export const NAMESPACE_FLAGS = ["--dev-bind", "/", "/", "--unshare-net", "--"];
