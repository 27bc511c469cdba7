import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, expectStep, part, press, saved, test } from "./fixtures.js";
import { snippet } from "./sharing.js";
import { spy } from "./spy.js";

const MARKUP = '"><img src=x onerror=alert(1)>';

test("wasm memory levels off over 1,000 mounts", async ({ page, blog }) => {
  test.setTimeout(240_000);
  await page.addInitScript(spy);
  await blog("");
  const mount = (times) =>
    page.evaluate(async (times) => {
      for (let done = 0; done < times; done++) {
        document.body.innerHTML = `<any-step n="${[5, 64, 2000, 12][done % 4]}" step="${done % 30}" panels="calls,bits" autoplay></any-step>`;
        await document.querySelector("any-step").load();
        await new Promise((resolve) => setTimeout(resolve));
      }
      return window.seen.memory.buffer.byteLength;
    }, times);
  const early = await mount(200);
  expect(early).toBeGreaterThan(0);
  expect(await mount(800)).toBeLessThanOrEqual(early + 65_536);
});

test("every puzzle works at its limit, and refuses what is past it", async ({ page, open }) => {
  await open("");
  for (const puzzle of await page
    .locator("#puzzle option")
    .evaluateAll((options) => options.map(({ value }) => value))) {
    const limit = puzzle.startsWith("stones") ? 100_000 : 10_000;
    await open(`puzzle=${puzzle}&n=${limit}&step=end-1&panels=calls,code,bits,map,pegs`);
    await page.keyboard.press("ArrowRight");
    await expect(part(page, "caption")).toHaveText(/^Move (.*) of \1:/);
    await open(`puzzle=${puzzle}&n=${limit + 1}`);
    await expect(part(page, "error")).toContainText("too large");
  }
  await open("n=10000&step=2^99999999999");
  await expect(part(page, "error")).toContainText("past the end");
  await open(`puzzle=hanoi-any#start=${"ABC".repeat(3333)}A`);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/\?#puzzle=hanoi-any.*step=1$/);
  await page.reload();
  await expectStep(page, 1);
});

test("markup stays text in the page, the widget, the snippets and exported files", async ({ page, open, blog }) => {
  const names =
    "puzzle n to pegs start goal step range autoplay loop speed panels mode lang theme ui board labels frames".split(
      " ",
    );
  const injected = page.locator('img[src="x"]');
  for (const name of names) {
    await open(`${name}=${encodeURIComponent(MARKUP)}`);
    await expect(part(page, "error")).toContainText('"><img');
    await expect(injected).toHaveCount(0);
  }
  await press(page, "Share");
  await page.getByLabel("Files are at").fill(MARKUP);
  const snippets = [];
  for (const way of ["Link", "Element", "Iframe", "Picture"]) snippets.push(await snippet(page, way));
  expect(snippets.join() + (await saved(page, "SVG")).bytes).not.toContain("<img");

  await open("view=formats");
  await page.locator("#judge-input").fill("1 3 2");
  await page.locator("#judge-output").fill(MARKUP);
  await expect(page.locator(".quoted").first()).toHaveText(MARKUP);
  await expect(injected).toHaveCount(0);

  await blog(names.map((name) => `<any-step ${name}='${MARKUP}'></any-step>`).join(""));
  await page.locator("any-step").evaluateAll((all) => Promise.all(all.map((element) => element.load())));
  await expect(part(page, "error")).toHaveCount(names.length);
  await expect(injected).toHaveCount(0);
});

// docs/performance.md says what the bytes are, and why the budget is what it is.
test("the widget and the page keep to their download budgets", () => {
  const size = (...names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length, 0);
  expect(size("anystep.js")).toBeLessThanOrEqual(7000);
  expect(size("anystep.loader.js")).toBeLessThanOrEqual(7000);
  expect(size("anystep.js", "anystep.light.js", "anystep.light.wasm")).toBeLessThanOrEqual(276_000);
  expect(size("anystep.js", "anystep.runtime.js", "anystep.wasm")).toBeLessThanOrEqual(400_000);
  expect(size("index.html", "icon.svg", "page.css", "page.js", "page.wasm")).toBeLessThanOrEqual(460_000);
});
