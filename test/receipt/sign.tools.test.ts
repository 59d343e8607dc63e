import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, describe, expect, test, vi } from "vitest";
import { verifyCommand } from "../../harness/cli/verify.ts";
import { signReceipt } from "../../harness/receipt/sign.ts";
import { PREDICATE_TYPE } from "../../harness/receipt/signing/statement.ts";
import { programPath } from "../support/programs.ts";
import { captured, copyOfRun, keyPair } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";

const envelopeOf = (run) => join(run.folder, "receipt.dsse.json");
const verify = (run, key) => captured(() => verifyCommand([run.folder], { key }));

afterEach(() => vi.unstubAllEnvs());

describe("the real cosign", () => {
  async function cosign(args, cwd = tempFolder()) {
    const env = { HOME: cwd, COSIGN_PASSWORD: "word" };
    return execa(await programPath("cosign"), args, { cwd, env, extendEnv: false, reject: false, all: true });
  }
  const check = (run, pub) =>
    cosign([
      "verify-blob-attestation",
      "--key",
      pub,
      "--signature",
      envelopeOf(run),
      "--type",
      PREDICATE_TYPE,
      "--insecure-ignore-tlog",
      run.receipt,
    ]);

  test("accepts each signer of an envelope, and refuses another key or a changed receipt", async () => {
    const run = copyOfRun();
    const folder = tempFolder();
    expect((await cosign(["generate-key-pair"], folder)).exitCode).toBe(0);
    vi.stubEnv("COSIGN_PASSWORD", "word");
    const own = { key: join(folder, "cosign.key"), pub: join(folder, "cosign.pub") };
    const signers = [keyPair(), own, keyPair("rsa", { modulusLength: 2048 }), keyPair("ed25519", {})];
    for (const { key } of [...signers, own]) signReceipt(run.receipt, key);
    expect(JSON.parse(readFileSync(envelopeOf(run), "utf8")).signatures).toHaveLength(signers.length);
    for (const { pub } of signers) {
      expect(await check(run, pub)).toMatchObject({ all: expect.stringContaining("Verified OK"), exitCode: 0 });
      expect((await verify(run, pub)).status).toBe(0);
    }
    expect((await check(run, keyPair().pub)).exitCode).toBe(1);
    writeFileSync(run.receipt, "verdict: pass\n");
    expect((await check(run, own.pub)).exitCode).toBe(1);
  });
});
