import { signReceipt } from "../receipt/sign.ts";
import { printableLines } from "../util/words.ts";
import { print } from "./print.ts";
import { STATUS } from "./status.ts";

/** Exits 0 once it has signed, whatever the run's verdict. */
export async function signCommand(
  receipt: string,
  options: { key: string | string[]; json?: boolean },
): Promise<number> {
  print(options, signReceipt(receipt, options.key), ({ file, fingerprints }) =>
    printableLines(fingerprints.map((key) => `${file}: signed by key ${key}`)),
  );
  return STATUS.pass;
}
