import { signReceipt } from "../receipt/sign.ts";
import { print } from "./print.ts";
import { STATUS } from "./status.ts";

/** Exits 0 once it has signed, whatever the run's verdict. */
export async function signCommand(receipt: string, options: { key: string; json?: boolean }): Promise<number> {
  print(
    options,
    signReceipt(receipt, options.key),
    ({ file, fingerprint }) => `${file}: signed by key ${fingerprint}
`,
  );
  return STATUS.pass;
}
