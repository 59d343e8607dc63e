import { createHash } from "node:crypto";
import type { EvidenceRecord } from "./entries.ts";

/**
 * Each line ends with a link: a short hash of the line and the link before it. Links only locate an edit.
 * What binds the file is its full sha256, in the receipt.
 */
export const FIRST_LINK = "0".repeat(16);

const LINK_AT_END = /^,"link":"([0-9a-f]{16})"\}$/;
const LINK_LENGTH = `,"link":"${FIRST_LINK}"}`.length;

/** The line has no line end. */
export function encodeRecord(record: EvidenceRecord, previousLink: string): { line: string; link: string } {
  const json = JSON.stringify(record);
  const link = linkOf(json, previousLink);
  return { line: `${json.slice(0, -1)},"link":"${link}"}`, link };
}

/** The record's own JSON and the link that it carries. Undefined if the line ends in no link. */
export function splitLine(line: string): { json: string; link: string } | undefined {
  const link = LINK_AT_END.exec(line.slice(-LINK_LENGTH))?.[1];
  return link === undefined ? undefined : { json: `${line.slice(0, -LINK_LENGTH)}}`, link };
}

export function linkOf(json: string, previousLink: string): string {
  return createHash("sha256").update(previousLink).update(json).digest("hex").slice(0, FIRST_LINK.length);
}
