// A figure in a post is what its author saw: on paper, in a frame, under a finger, and while it loads.
import { extractText } from "unpdf";
import { animationFrames, centre, expect, expectBoard, FAR, hanoi, part, test } from "./fixtures.js";
import { field, share, snippet, unfold } from "./sharing.js";

const player = (page) => page.locator("any-step");

/** Share's element, without its script. */
async function sharedElement(page, open, query, look) {
  const dialog = await share(page, open, query, look);
  return (await snippet(dialog, "Element")).split("\n")[1];
}

/** The words on paper, without the spaces, which a PDF does not keep. Later releases of unpdf need Node.js 22. */
async function printedText(page) {
  const { text } = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
  return text.replaceAll(/\s/g, "");
}

for (const [where, above] of [
  ["begins with a figure", ""],
  ["has no figure in view", FAR],
]) {
  test(`a long post that ${where} prints every figure, without being scrolled`, async ({ page, open, blog }) => {
    const pictured = await sharedElement(page, open, "n=4&step=9&panels=tree", "Still");
    const steps = Array.from({ length: 12 }, (_, index) => index + 1);
    const figures = steps.map(
      (step) => `<any-step n="5" step="${step}" panels="tree"></any-step><p>Text</p>${pictured}`,
    );
    await blog(above + figures.join('<div style="height: 600px"></div>'));
    await expect(page.locator("any-step:empty .tree-node[data-size='5']")).toHaveCount(steps.length, {
      timeout: 30_000,
    });
    await expect(player(page).last().locator(".anystep")).toHaveCount(0);

    const text = await printedText(page);
    expect(steps.filter((step) => !text.includes(`Move${step}of31`))).toEqual([]);
    expect(text.match(/Move9of15/g)).toHaveLength(steps.length);
  });
}

test("the picture inside an element keeps all 32 steps", async ({ page, open, blog }) => {
  await blog(await sharedElement(page, open, "n=5", "All steps"), { head: "" });
  const numbers = await page.locator("any-step > svg text").allTextContents();
  expect(numbers.filter((text) => /^\d+$/.test(text))).toEqual(Array.from({ length: 32 }, (_, step) => `${step}`));
});

test("a Still keeps its step, whatever is tapped", async ({ page, blog }) => {
  await page.setViewportSize({ width: 700, height: 1500 });
  await blog('<any-step n="3" step="5" ui="none" panels="tree,bits,steps,calls"></any-step>');
  await expectBoard(page, hanoi(3, 5));
  const targets = page
    .locator(".tree-node, .bits button, [data-step], [data-panel=calls] button")
    .filter({ visible: true });
  await expect.poll(() => targets.count()).toBeGreaterThan(17);
  for (const target of await targets.all()) {
    const { x, y } = await centre(target);
    await page.mouse.click(x, y);
    expect(await player(page).evaluate((element) => element.step)).toBe("5");
  }
});

test("a still tree at step 0 has no dashes, and a player's has", async ({ page, blog }) => {
  await blog(
    '<any-step n="3" ui="none" panels="tree"></any-step><any-step n="3" ui="minimal" panels="tree"></any-step>',
  );
  await expect(page.locator(".tree-node")).toHaveCount(14);
  const dashed = (figure) => figure.locator("[data-panel=tree] [stroke-dasharray]");
  await expect(dashed(player(page).first())).toHaveCount(0);
  await expect(dashed(player(page).last())).toHaveCount(7);
});

test("a quiet iframe with its own caption needs no scrolling", async ({ page, open, blog }) => {
  const dialog = await share(page, open, "n=3&step=5&panels=none", "Still");
  await unfold(dialog);
  await field(dialog, "Own caption").fill("Five moves");
  await blog(await snippet(dialog, "Iframe"), { head: "" });
  const frame = page.frameLocator("iframe");
  await expect(part(frame, "caption")).toHaveText("Five moves");
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
});

test("the notice of a failed download stands under the whole picture", async ({ page, open, blog, errors }) => {
  const element = await sharedElement(page, open, "n=3&step=5&panels=none", "Still");
  await page.route("**/anystep*.wasm*", (route) => route.abort());
  await blog(element);
  await expect(part(page, "error")).toBeVisible();
  const picture = await page.locator("any-step > svg").boundingBox();
  const notice = await part(page, "error").boundingBox();
  expect(picture.height).toBeGreaterThan(100);
  expect(picture.y + picture.height).toBeLessThanOrEqual(notice.y);
  expect(await player(page).evaluate((element) => element.offsetHeight)).toBe(
    Number(element.match(/height="(\d+)"/)[1]),
  );
  errors.length = 0;
});

for (const [query, look] of [
  ["n=3&step=5&panels=none", "Minimal player"],
  ["n=4&panels=tree,code", "Full player"],
  ["puzzle=stones&n=9&caption=Nine pairs are too many for one line on a phone", "Still"],
  ["puzzle=stones&n=5", "All steps"],
]) {
  test(`the post does not shift as the module replaces the picture: ${look}`, async ({ page, open, blog, site }) => {
    const element = await sharedElement(page, open, query, look);
    for (const width of [360, 1000]) {
      await page.setViewportSize({ width, height: 800 });
      await blog(`<p>Before</p><p>${element}</p><p id="after">After</p>`, { head: "" });
      const before = await page.locator("#after").boundingBox();
      await page.addScriptTag({ type: "module", url: `${site.corsFolder}anystep.js` });
      await expect(page.locator(".stage")).toBeAttached();
      await animationFrames(page, 3);
      expect(await page.locator("#after").boundingBox()).toEqual(before);
    }
  });
}

test("a still shortcut ends with its answer, at any size and width", async ({ page, blog }) => {
  for (const width of [320, 720]) {
    await page.setViewportSize({ width, height: 700 });
    for (const n of [6, 8, 64]) {
      await blog(`<any-step n="${n}" step="43" ui="none" board="off" panels="calls"></any-step>`);
      const answer = page.locator(".calls [aria-current]");
      await expect(answer).toContainText("1 is the middle");
      await expect(answer, `${n} disks at ${width} px`).toBeInViewport({ ratio: 0.95 });
    }
  }
});

test("on paper the code keeps its running line and loses its menu", async ({ page, blog }) => {
  await blog('<any-step n="3" step="2" panels="code" code="cpp"></any-step>');
  await expect(page.locator(".code-tools")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".code-tools")).toBeHidden();
  await expect(page.locator(".code [aria-current]")).toHaveCSS("print-color-adjust", "exact");
});
