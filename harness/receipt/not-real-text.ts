import { listed } from "../util/words.ts";
import type { NotReal, Omission } from "./schema.ts";

/** Those fields alone, for a summary. */
export function notRealIn({
  imagesSubstituted,
  imagesMirrored,
  controllersOff,
  webhooksNotCalled,
  apiServicesNotServed,
  secretsAssumed,
  supplied,
  placeholders,
}: NotReal): NotReal {
  return {
    imagesSubstituted,
    imagesMirrored,
    controllersOff,
    webhooksNotCalled,
    apiServicesNotServed,
    secretsAssumed,
    supplied,
    placeholders,
  };
}

/** What stands beside the verdict and the stand-ins, wherever those are shown. */
export function notRealLines(receipt: NotReal): [label: string, text: string][] {
  const each = (items: Omission[] = []): string =>
    items.map(({ name, note, clusters }) => `${name} (${note}) on ${listed(clusters, ", ", 3)}`).join("; ");
  const images = (items: NotReal["imagesSubstituted"] = []): string =>
    items
      .map(
        ({ asked, ran, digest }) =>
          `${ran.replace(/@.*/, "")}@${digest} for ${asked.replace(/(?<=@sha256:.{12}).*/, "")}`,
      )
      .join("; ");
  const lines: [string, string][] = [
    ["images substituted", images(receipt.imagesSubstituted)],
    ["images by tag from a mirror", images(receipt.imagesMirrored)],
    ["controllers off", receipt.controllersOff?.join(", ") ?? ""],
    ["webhooks not called", each(receipt.webhooksNotCalled)],
    ["APIServices not served", each(receipt.apiServicesNotServed)],
    ["Secrets assumed", each(receipt.secretsAssumed)],
    ["supplied", receipt.supplied?.join(", ") ?? ""],
    ["placeholders", receipt.placeholders?.join(", ") ?? ""],
  ];
  return lines.filter(([, text]) => text);
}
