import { createPrivateKey } from "node:crypto";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { signCommand } from "../../harness/cli/sign.ts";
import { verifyCommand } from "../../harness/cli/verify.ts";
import { signReceipt } from "../../harness/receipt/sign.ts";
import { readPrivateKey } from "../../harness/signing/private-key.ts";
import { alteredRun, captured, copyOfRun, editFile, forgedRun, keyPair, leak } from "../support/receipts.ts";

const envelopeOf = (run) => join(run.folder, "receipt.dsse.json");
const verify = (run, key) => captured(() => verifyCommand([run.folder], { key }));

afterEach(() => vi.unstubAllEnvs());

test("only the key that signed is said to have signed", async () => {
  const [run, mine, other] = [copyOfRun(), keyPair(), keyPair()];
  expect(await verify(run, mine.pub)).toMatchObject({ status: 4, stdout: expect.stringContaining("is unsigned") });
  expect((await captured(() => signCommand(run.folder, { key: mine.key }))).status).toBe(0);
  expect(await verify(run, mine.pub)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/signed by +key sha256:/),
  });
  expect(await verify(run, other.pub)).toMatchObject({
    status: 4,
    stdout: expect.stringMatching(/consistent +yes.*\n +signed by +NOT/),
  });
  expect(await verify(run, undefined)).toMatchObject({ status: 0, stdout: expect.stringContaining("not checked") });
  expect((await verify(run, "")).status).toBe(2);
});

test("a signature does not carry over to another consistent run, nor to another statement", async () => {
  const [signed, mine] = [copyOfRun(), keyPair()];
  signReceipt(signed.receipt, mine.key);
  const forged = alteredRun(({ records }) => Object.assign(records[0], { user: "release-team" }));
  copyFileSync(envelopeOf(signed), envelopeOf(forged));
  expect(await verify(forged, mine.pub)).toMatchObject({
    status: 4,
    stdout: expect.stringContaining("signs other values"),
  });

  const resigned = alteredRun(({ records }) => Object.assign(records[0], { user: "release-team" }));
  signReceipt(resigned.receipt, keyPair().key);
  const { signatures } = JSON.parse(readFileSync(envelopeOf(signed), "utf8"));
  editFile(envelopeOf(resigned), (text) =>
    JSON.stringify({ ...JSON.parse(text), signatures: [{ sig: "" }, ...signatures] }),
  );
  expect(await verify(resigned, mine.pub)).toMatchObject({ status: 4, stdout: expect.stringContaining("NOT key") });
});

test("a signed receipt outlives a Windows checkout, and the message names that cause", async () => {
  const [run, mine] = [copyOfRun(), keyPair()];
  signReceipt(run.receipt, mine.key);
  for (const file of [run.receipt, envelopeOf(run)]) editFile(file, (text) => text.replaceAll("\n", "\r\n"));
  expect(await verify(run, mine.pub)).toMatchObject({ status: 0, stdout: expect.stringContaining("Windows checkout") });
});

test("an unsound receipt is not signed", async () => {
  const run = forgedRun(leak);
  expect((await captured(() => signCommand(run.receipt, { key: keyPair().key }))).status).toBe(4);
  expect(existsSync(envelopeOf(run))).toBe(false);
});

test.each([
  ["a pass", () => {}, "PASSED"],
  ["a failure", leak, "FAILED"],
  ["an inconclusive run", ({ records }) => Object.assign(records.at(-1), { outcome: "interrupted" }), "FAILED"],
  ["a sabotaged pass", ({ records }) => Object.assign(records[0], { sabotage: { name: "x", does: "y" } }), "FAILED"],
])("the statement of %s", (_, change, result) => {
  const run = alteredRun(change);
  signReceipt(run.receipt, keyPair().key);
  const { payload } = JSON.parse(readFileSync(envelopeOf(run), "utf8"));
  expect(JSON.parse(Buffer.from(payload, "base64").toString()).predicate.result).toBe(result);
});

test("a key that cannot sign is refused, with the fix", () => {
  const mine = keyPair();
  expect(() => readPrivateKey(mine.pub)).toThrow("is a public key");
  expect(() => readPrivateKey(`${mine.key}.none`)).toThrow("no such file");
  expect(() => readPrivateKey(keyPair("rsa", { modulusLength: 1024 }).key)).toThrow("2048 bits");
  editFile(mine.key, (pem) =>
    createPrivateKey(pem).export({ type: "pkcs8", format: "pem", cipher: "aes-256-cbc", passphrase: "word" }),
  );
  expect(() => readPrivateKey(mine.key)).toThrow("set FLEETPROOF_KEY_PASSWORD");
  vi.stubEnv("FLEETPROOF_KEY_PASSWORD", "word");
  expect(() => readPrivateKey(mine.key)).not.toThrow();
});
