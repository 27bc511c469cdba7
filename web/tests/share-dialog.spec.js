// The share dialog as an author uses it. What its snippets and files hold is tested with them.
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import {
  animationFrames,
  expect,
  expectAccessible,
  expectBoard,
  expectStep,
  hanoi,
  part,
  press,
  saved,
  test,
  useTool,
} from "./fixtures.js";
import { choose, field, share, snippet, tick, unfold } from "./sharing.js";

const PHONE = { width: 360, height: 640 };

const button = (dialog, name) => dialog.getByRole("button", { name, exact: true });
const picture = (dialog) => dialog.locator(".preview img");
const shownFile = (dialog) => picture(dialog).evaluate(async (image) => (await fetch(image.src)).text());

test("it opens on four looks, a preview and one thing to copy", async ({ page, open }) => {
  const dialog = await share(page, open, "n=3&step=5&panels=tree");
  await expect(dialog.locator("textarea")).toHaveCount(1);
  await expect(dialog.getByRole("checkbox")).toHaveCount(0);
  await expect(dialog.getByRole("radio", { name: "Minimal player" })).toBeChecked();
  await expectAccessible(page);
  const looks = {
    Still: 'panels="tree" ui="none">',
    "All steps": 'panels="steps" ui="none" board="off" frames="0..7">',
    "Minimal player": 'panels="tree" ui="minimal">',
    "Full player": 'panels="tree">',
  };
  for (const [look, attributes] of Object.entries(looks)) {
    await choose(dialog, look);
    const tag = `<any-step puzzle="hanoi" n="3" step="5" ${attributes}`;
    expect(await snippet(dialog, "Element")).toContain(`\n${tag}<svg`);
    const shown = await dialog.locator("any-step").evaluate((element) => element.getAttribute("ui") ?? "full");
    expect(shown).toBe(attributes.match(/ui="(\w+)"/)?.[1] ?? "full");
  }
  await unfold(dialog);
  await expect(tick(dialog, "Tree")).toBeChecked();
  await expect(tick(dialog, "Code")).not.toBeChecked();
});

test("the folder is understood, remembered, and warned of when it is local", async ({ page, open }) => {
  const dialog = await share(page, open, "n=3");
  const warning = dialog.locator("#share-folder-warning");
  await expect(warning).toContainText("Readers cannot reach 127.0.0.1");
  await field(dialog, "Files are at").fill("ftp://myblog.example");
  await expect(button(dialog, "Copy Element")).toBeDisabled();
  await field(dialog, "Files are at").fill("myblog.example/anystep");
  await expect(warning).toBeEmpty();

  await share(page, open, "n=4");
  await expect(field(dialog, "Files are at")).toHaveValue("myblog.example/anystep");
  const [script] = (await snippet(dialog, "Element")).split("\n");
  expect(script).toBe('<script src="https://myblog.example/anystep/anystep.loader.js"></script>');
});

test("closing loses nothing that was typed, even without storage", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const dialog = await share(page, open, "n=3&step=1", "Minimal player");
  await unfold(dialog);
  const typed = { "Files are at": "/anystep", "Own caption": "The Tower", "Peg names": "1,2,3", Range: "1-6" };
  for (const [name, text] of Object.entries(typed)) await field(dialog, name).fill(text);
  await page.keyboard.press("Escape");
  await press(page, "Forward one move");
  await press(page, "Share");
  for (const [name, text] of Object.entries(typed)) await expect(field(dialog, name)).toHaveValue(text);
  await expect(field(dialog, "Shared step")).toHaveValue("2");
  await expect(dialog.getByRole("radio", { name: "Minimal player" })).toBeChecked();
  await expect(part(dialog, "error")).toContainText("as in 1..6");
});

test("a step outside the range stops copying and saving until the author chooses", async ({ page, open }) => {
  const dialog = await share(page, open, "n=64&step=2^63&panels=none");
  await unfold(dialog);
  await field(dialog, "Range").fill("0..7");
  await expect(part(dialog, "error")).toHaveText("Shared step “9223372036854775808” is outside the range. Use 0 to 7.");
  await expectBoard(dialog, hanoi(64, 2n ** 63n));
  for (const way of ["Link", "Element", "Iframe", "Picture"]) {
    expect(await snippet(dialog, way)).toBe("");
    await expect(dialog.getByRole("button", { name: /^Copy (Link|Element|Iframe|Markdown)$/ })).toBeDisabled();
  }
  for (const name of ["PNG", "SVG"]) await expect(button(dialog, name)).toBeDisabled();
  await expectAccessible(page);
  await press(dialog, "Use step 7");
  expect(await snippet(dialog, "Link")).toContain("n=64&step=7&range=0..7");
});

test("the link opens the same panels, and the iframe has the language and theme", async ({ page, open, blog }) => {
  const dialog = await share(page, open, "n=3&step=2&panels=bits&theme=dark", "Minimal player");
  const link = await snippet(dialog, "Link");
  await choose(dialog, "Iframe");
  await unfold(dialog);
  await expect(dialog.getByRole("combobox", { name: "Theme" })).toHaveValue("dark");
  await dialog.getByRole("combobox", { name: "Language" }).selectOption("zh-Hant");
  await blog(await snippet(dialog, "Iframe"), { head: "" });
  const player = page.frameLocator("iframe").locator(".anystep");
  await expect(player).toHaveAttribute("lang", "zh-Hant");
  await expect(player).toHaveAttribute("data-shade", "dark");
  await page.goto(link);
  await expect(page.locator("[data-panel=bits]")).toBeVisible();
  await expectStep(page, 2);
});

test("the preview keeps to the shared step, and says so when it is moved", async ({ page, open }) => {
  const dialog = await share(page, open, "n=3&step=2&speed=16&panels=none", "Full player");
  await unfold(dialog);
  await tick(dialog, "Autoplay").check();
  expect(await snippet(dialog, "Element")).toContain(" autoplay ");
  await animationFrames(page, 30);
  await expectStep(dialog, 2);

  await useTool(dialog, "Last step");
  await expect(dialog).toContainText("Readers still start at step 2.");
  await press(dialog, "Go back");
  await expectStep(dialog, 2);
  await useTool(dialog, "Last step");
  await tick(dialog, "Loop").check();
  await expectStep(dialog, 2);
  await press(dialog, "Forward one move");
  await press(dialog, "Start here instead");
  expect(await snippet(dialog, "Element")).toContain(' step="3" ');
  await expectStep(dialog, 3);

  // That button has gone, and left the focus on the body.
  await useTool(dialog, "Last step");
  await press(dialog, "Go back");
  await page.keyboard.press("End");
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expectStep(page, 2);
});

test("a picture's preview is the file that is saved", async ({ page, open }) => {
  const dialog = await share(page, open, "n=3&step=5&panels=tree", "Picture");
  await expect.poll(() => shownFile(dialog)).toBe(String((await saved(page, "SVG")).bytes));
  await choose(dialog, "Animation");
  await field(dialog, "Range").fill("1..3");
  await expect.poll(() => shownFile(dialog)).toBe(String((await saved(page, "Animated SVG")).bytes));
  await expect(picture(dialog)).toHaveAttribute("alt", "Tower of Hanoi, steps 1 to 3");
});

test("a running GIF outlasts another export, an edit, and closing", async ({ page, open }) => {
  const dialog = await share(page, open, "n=6&panels=none", "Animation");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename().split(".").at(-1)));
  // The work rests on a timer between its slices, so slow timers keep the GIF running on any machine.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.leastMillis = 500;
    window.setTimeout = (run, millis) => setTimeout(run, Math.max(millis ?? 0, window.leastMillis));
  });
  await press(dialog, "Animated GIF");
  await press(dialog, "Animated GIF");
  await expect(dialog.getByRole("progressbar")).toHaveCount(1);
  await field(dialog, "Range").fill("0..3");
  await choose(dialog, "Picture");
  await saved(page, "SVG");
  await press(dialog, "Close");
  await expect(page.locator("dialog progress")).toBeHidden();
  expect(names).toEqual(["svg"]);
  await page.evaluate(() => {
    window.leastMillis = 0;
  });
  await expect.poll(() => names, { timeout: 80_000 }).toEqual(["svg", "gif"]);
  await expect(page.locator("dialog")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("Copy, the warning and every message are in view", async ({ page, open }) => {
    const dialog = await share(page, open, "n=64&panels=tree,code");
    const expectInView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });
    await expectInView(button(dialog, "Copy Element"));
    await expectInView(dialog.locator("#share-folder-warning"));
    await dialog.getByRole("radio", { name: "Animation" }).tap();
    await expectInView(part(dialog, "error"));
    await choose(dialog, "Element");
    await unfold(dialog);

    const faults = { "Files are at": "ftp://x", "Peg names": "1,1", Range: "10-30", "Shared step": "x", Speed: "0" };
    for (const [name, text] of Object.entries(faults)) {
      await field(dialog, name).focus();
      await field(dialog, name).evaluate((input) => input.scrollIntoView(false));
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.insertText(text);
      await expectInView(part(dialog, "error"));
      await expectInView(field(dialog, name));
      await field(dialog, name).clear();
    }
  });

  test("no way scrolls sideways, in any language", async ({ page, open }) => {
    for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
      await open(`n=10000&step=3^6000&panels=none&lang=${lang}`);
      await page.locator(".menu-button").tap();
      await page.locator("button.share").tap();
      await page.locator("dialog summary").last().tap();
      for (const way of await page.locator("[name=share-way]").all()) {
        await way.check();
        expect(await page.locator(".bench").evaluate((bench) => bench.scrollWidth - bench.clientWidth)).toBe(0);
      }
    }
  });
});

test("a picture is laid out for its width, can be transparent, and is copied", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const dialog = await share(page, open, "n=4&step=5&panels=tree", "Picture");
  await expect(dialog).toContainText("WordPress and cnblogs refuse SVG");
  await field(dialog, "Width").fill("36");
  await expect(part(dialog, "error")).toContainText("from 280 to");
  await expect(button(dialog, "Copy image")).toBeDisabled();
  await field(dialog, "Width").fill("360");
  await tick(dialog, "Transparent background").check();
  await expectAccessible(page);
  const png = PNG.sync.read((await saved(page, "PNG")).bytes);
  expect([png.width, png.data[3]]).toEqual([720, 0]);

  await press(dialog, "Copy image");
  await expect(button(dialog, "Copied")).toBeVisible();
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height];
  });
  expect(copied).toEqual([720, png.height]);
});

test("a browser without a clipboard is told to save the picture", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const dialog = await share(page, open, "n=3", "Picture");
  await press(dialog, "Copy image");
  await expect(button(dialog, "Not copied; save it")).toBeVisible();
});

test("the GIF has the frames that the dialog counts, and too many are warned of", async ({ page, open }) => {
  const dialog = await share(page, open, "n=9&range=0..31&panels=none", "Animation");
  await field(dialog, "Width").fill("320");
  await expect(dialog.locator("#share-frame-count")).toHaveText("The GIF has 280 frames.");
  const gif = new GifReader((await saved(page, "Animated GIF")).bytes);
  expect([gif.width, gif.numFrames()]).toEqual([320, 280]);
  await field(dialog, "Range").fill("0..300");
  await expect(dialog.locator("#share-frame-count")).toContainText("WeChat refuses more than 300");
});

test("All steps gives the stones' rows as text, and says when there are too many", async ({ page, open }) => {
  const dialog = await share(page, open, "puzzle=stones&n=4", "All steps");
  await expect(field(dialog, "Rows as text")).toHaveValue(/^0 {2}○○○○●●●●──\n1 {2}○○○──●●●○●\n/);
  await choose(dialog, "o*");
  await expect(field(dialog, "Rows as text")).toHaveValue(/5 {2}--o\*o\*o\*o\*\n$/);
  await expectAccessible(page);

  await share(page, open, "n=7", "All steps");
  await expect(dialog).toContainText("more steps than the 64");
  await unfold(dialog);
  await field(dialog, "Steps to list").fill("0..99");
  await expect(part(dialog, "error")).toContainText("Steps to list “0..99”");
  await field(dialog, "Steps to list").fill("0..15;127");
  await expect(dialog.locator("[data-step]")).toHaveCount(17);
  await expect(dialog).not.toContainText("more steps than the 64");
});
