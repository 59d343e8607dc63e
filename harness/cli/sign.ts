import { signReceipt } from "../receipt/sign.ts";
import { reportError, STATUS } from "./status.ts";

/** Exits 0 once it has signed, whatever the run's verdict. */
export async function signCommand(receipt: string, options: { key: string; json?: boolean }): Promise<number> {
  try {
    const signed = signReceipt(receipt, options.key);
    const text = options.json ? JSON.stringify(signed, null, 2) : `${signed.file}: signed by key ${signed.fingerprint}`;
    process.stdout.write(`${text}\n`);
    return STATUS.pass;
  } catch (error) {
    return reportError(error);
  }
}
