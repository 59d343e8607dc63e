import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readAttempt } from "../../harness/report/attempt.ts";
import { renderReport, renderSite } from "../../harness/report/render.ts";
import { alteredRun, committedRun, leak } from "../support/receipts.ts";
import { tempFolder } from "../support/temp.ts";
import { eightyClusters, hostileAttempt } from "./attempts.ts";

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
    return visit(file, width);
  }

  async function visit(file, width = 1200) {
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

  /** Inside its margins. */
  const A4 = { width: 688, height: 1016 };

  async function onPaper(page) {
    await page.setViewportSize(A4);
    await page.emulateMedia({ media: "print" });
  }

  const sheetsOf = async (page) =>
    (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;

  test("the verdict and stand-ins come first, nothing is loaded, and a claim opens onto its evidence", async () => {
    const attempt = readAttempt(committedRun());
    const { page, noise } = await open([attempt]);
    expect(await page.locator("h1").innerText()).toMatch(/✓ PASS pilot-then-widen/);
    for (const name of attempt.receipt.standIns) expect(await page.locator("header").innerText()).toContain(name);
    for (const mark of ["approval", "change", "drift", "repair"]) {
      expect(await page.locator(`.lane .${mark}`).count(), mark).toBeGreaterThanOrEqual(2);
    }

    const claim = attempt.receipt.claims.findLast(({ evidence }) => evidence.length > 0);
    const entry = page.locator(`[id="claim:${claim.id}"]`);
    expect(await entry.isVisible()).toBe(false);
    await page.locator("#claims .step > summary").last().click();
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

  test("page one fits a laptop's first screen, and a changed cell leads in one click to the cluster's objects", async () => {
    const { page } = await open([readAttempt(committedRun("env-rollout"))]);
    const { y, height } = await page.locator("#page-one").boundingBox();
    expect(y + height).toBeLessThan(800);
    const marked = (cluster: string) =>
      page
        .locator("#matrix tr", { hasText: cluster })
        .last()
        .locator("td:has(.mark)")
        .evaluateAll((cells) => cells.map((cell) => cell.dataset.column));
    expect(await marked("prod-b")).toEqual(["baseline", "after-wave-3"]);

    const change = page.locator("#changes details", { hasText: "prod-b" }).getByText("spec.replicas: 1 → 2");
    expect(await change.isVisible()).toBe(false);
    await page.locator("#matrix .mark").last().click();
    expect(await change.isVisible()).toBe(true);
  });

  test("on paper, page one is on the first sheet, and each cluster's changes are unfolded", async () => {
    const { page } = await open([readAttempt(committedRun("env-rollout"))]);
    await onPaper(page);
    expect((await page.locator("#page-one").boundingBox()).height).toBeLessThan(A4.height);
    expect(
      await page
        .locator("#changes td")
        .last()
        .evaluate((cell) => cell.checkVisibility()),
    ).toBe(true);
    expect(
      await page
        .locator("#claims .claim")
        .last()
        .evaluate((claim) => claim.checkVisibility()),
    ).toBe(false);
    expect(await sheetsOf(page)).toBeLessThanOrEqual(8);
  });

  test("of 80 clusters, those that fared alike share a row, and each has a legible lane", async () => {
    const { page } = await open([eightyClusters()]);
    expect(await page.locator("#matrix tbody th a").allInnerTexts()).toEqual([
      "pilot",
      "second, production-eu-1 to production-eu-77 (77 clusters)",
      "odd-one",
    ]);
    const labels = await page
      .locator(".lane > text")
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
    expect(labels).toHaveLength(82);
    for (const [index, label] of labels.entries()) {
      expect(label.height).toBeGreaterThanOrEqual(12);
      expect(label.top).toBeGreaterThanOrEqual(labels[index - 1]?.bottom ?? 0);
    }
    expect(await overflow(page)).toBe(0);
    await page.setViewportSize({ width: 360, height: 800 });
    expect(await overflow(page)).toBe(0);
    await onPaper(page);
    expect(await overflow(page)).toBe(0);
    expect((await page.locator("svg.timeline").boundingBox()).height).toBeLessThan(A4.height);
    expect(await sheetsOf(page)).toBeLessThanOrEqual(12);
  });

  test("on a phone, a failure and the matrix need no sideways scrolling, however much is unfolded", async () => {
    const { page } = await open([readAttempt(committedRun("excluded-field-absent"))], 360);
    await page.locator("details").evaluateAll((all) => all.map((one) => one.setAttribute("open", "")));
    expect(await overflow(page)).toBe(0);
    for (const cell of await page.locator("#matrix td, #page-one dd").all())
      expect((await cell.boundingBox()).width).toBeGreaterThan(280);
  });

  test("an index leads to each report and back, on a phone too", async () => {
    const folder = tempFolder();
    const attempts = [committedRun(), alteredRun(leak).folder].map(readAttempt);
    for (const [file, text] of renderSite(attempts, "html")) writeFileSync(join(folder, file), text);
    const { page, noise } = await visit(join(folder, "index.html"), 360);
    expect(await overflow(page)).toBe(0);
    for (const verdict of ["✗ fail", "✓ pass"]) {
      await page.locator("section", { hasText: "Newly failing" }).first().getByRole("link", { name: verdict }).click();
      expect(await page.locator("h1").textContent()).toBe(`${verdict} pilot-then-widen`);
      await page.getByRole("link", { name: "All runs" }).click();
    }
    expect(noise).toEqual([]);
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
