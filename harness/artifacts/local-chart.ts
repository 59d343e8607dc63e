import type { JsonObject } from "../util/json.ts";

/** A chart from the user's disk, whole, so that a receipt can be reproduced without it. */
export type LocalChart = {
  name: string;
  version: string;
  /** The digest of the RFC 8785 JSON of `files`. */
  digest: string;
  /** By path inside the chart. Text has no BOM, and LF line ends unless it is data for `.Files`. */
  files: Record<string, string | { base64: string }>;
  /** `values.yaml` as Helm reads it. Absent where YAML's versions would read it differently. */
  defaults?: JsonObject;
};

export type ChartFingerprint = { templates: string; defaults?: string };
