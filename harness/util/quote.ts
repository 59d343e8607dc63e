import type { Json } from "./json.ts";

/** Makes a server's message fit for the evidence. */
export type Quote = (message: string) => string;

/** Those that are there, each once. */
export function quoteAll(messages: (Json | undefined)[], quote: Quote): string[] {
  return [...new Set(messages.flatMap((message) => (message ? [quote(String(message))] : [])))];
}
