import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readAttempt } from "../../harness/report/attempt.ts";
import { renderReport } from "../../harness/report/render.ts";
import { alteredRun, committedRun, leak } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";
import { fiftyClusters, hostileAttempt } from "./attempts.ts";

const executablePath =
  process.env.CHROMIUM_PATH ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

// CI must have a browser. Elsewhere these are skipped without one.
describe.skipIf(!executablePath && !process.env.CI)("in Chromium (on PATH, or at CHROMIUM_PATH)", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  async function open(attempts, width = 1200) {
    const file = join(tempFolder(), "report.html");
    writeFileSync(file, renderReport(attempts, "html"));
    const page = await browser.newPage({ viewport: { width, height: 800 }, offline: true });
    onTestFinished(() => page.close());
    page.setDefaultTimeout(120_000);
    const noise = [];
    page.on("request", (request) => request.isNavigationRequest() || noise.push(request.url()));
    page.on("console", (message) => noise.push(message.text()));
    await page.goto(pathToFileURL(file).href);
    return { page, noise };
  }

  const overflow = (page) =>
    page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

  test("the verdict and stand-ins come first, nothing is loaded, and a claim opens onto its evidence", async () => {
    const attempt = readAttempt(committedRun());
    const { page, noise } = await open([attempt]);
    expect(await page.locator("h1").innerText()).toMatch(/✓ PASS pilot-then-widen/);
    expect(await page.locator("body > :first-child").innerText()).toContain(attempt.receipt.standIns.join(", "));
    for (const mark of ["approval", "change", "drift", "repair"]) {
      expect(await page.locator(`.lane .${mark}`).count(), mark).toBeGreaterThanOrEqual(2);
    }

    const claim = attempt.receipt.claims.findLast(({ evidence }) => evidence.length > 0);
    const entry = page.locator(`[id="claim:${claim.id}"]`);
    expect(await entry.locator("pre").last().isVisible()).toBe(false);
    await entry.locator("summary").click();
    expect(attempt.cited.get(claim.evidence.at(-1))).toMatchObject(
      JSON.parse(await entry.locator("pre").last().innerText()),
    );
    expect(noise).toEqual([]);
  });

  test("a failure shows in words and shapes, not only in colour", async () => {
    const attempt = readAttempt(alteredRun(leak).folder);
    const { page } = await open([attempt]);
    await page.emulateMedia({ forcedColors: "active" });
    const failed = attempt.receipt.claims.find(({ verdict }) => verdict === "fail");
    expect(await page.locator("h1").innerText()).toContain("✗ FAIL");
    expect(await page.locator("section").first().innerText()).toContain(failed.observed);
    expect(await page.locator("#matrix td.fail").first().innerText()).toContain("✗ fail");
    expect(await page.locator(".lane .failure").count()).toBeGreaterThan(0);
    const shapes = await page
      .locator(".legend path")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
    expect(new Set(shapes).size).toBe(shapes.length);
  });

  test("50 clusters each have a row and a legible lane, on a screen, a phone and paper", async () => {
    const { page } = await open([fiftyClusters()]);
    expect(await page.locator("#matrix table").first().locator("tbody tr").count()).toBe(50);
    const labels = await page
      .locator(".lane > text")
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
    expect(labels).toHaveLength(52);
    for (const [index, label] of labels.entries()) {
      expect(label.height).toBeGreaterThanOrEqual(12);
      expect(label.top).toBeGreaterThanOrEqual(labels[index - 1]?.bottom ?? 0);
    }
    expect(await overflow(page)).toBe(0);
    await page.setViewportSize({ width: 390, height: 800 });
    expect(await overflow(page)).toBe(0);

    // The width and height of A4, inside its margins.
    await page.setViewportSize({ width: 688, height: 1016 });
    await page.emulateMedia({ media: "print" });
    expect(await overflow(page)).toBe(0);
    expect((await page.locator("svg.timeline").boundingBox()).height).toBeLessThan(1016);
  });

  test.each([1, 2])("markup in %i receipts stays text", async (count) => {
    const { page, noise } = await open(Array(count).fill(hostileAttempt()));
    expect(await page.locator("script, img").count()).toBe(0);
    expect(await page.locator("body").innerText()).toContain('<script>document.title="run"</script><img src=x>');
    expect(noise).toEqual([]);
  });

  test("JUnit is well-formed XML, with a case for each claim and the cause of a failure", async () => {
    const { page } = await open([readAttempt(committedRun())]);
    const read = (attempt) =>
      page.evaluate(
        (xml) => {
          const parsed = new DOMParser().parseFromString(xml, "application/xml");
          const all = (name, attribute) =>
            [...parsed.querySelectorAll(name)].map((node) => node.getAttribute(attribute));
          return {
            broken: all("parsererror", "style").length,
            cases: all("testcase", "name"),
            failures: all("failure", "message"),
            errors: all("error", "type"),
          };
        },
        renderReport([attempt], "junit"),
      );

    const failed = readAttempt(alteredRun(leak).folder);
    const { claims } = failed.receipt;
    expect(await read(failed)).toMatchObject({
      broken: 0,
      cases: claims.map(({ id }) => id),
      failures: claims.filter(({ verdict }) => verdict === "fail").map(({ observed }) => observed),
    });
    expect(await read(hostileAttempt())).toMatchObject({ broken: 0, failures: [expect.stringContaining("<script>")] });
    const interrupted = alteredRun(({ records }) => Object.assign(records.at(-1), { outcome: "interrupted" }));
    expect(await read(readAttempt(interrupted.folder))).toMatchObject({ failures: [], errors: ["interrupted"] });
  });
});
