import type { SourceRequest, UsedSource } from "../plan/fleet.ts";

/** An external input, checked and on disk. */
export type FetchedSource = UsedSource & { request: SourceRequest; path: string };
