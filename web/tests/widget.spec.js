import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { animationFrames, expect, expectBoard, expectStep, FAR, hanoi, part, press, test } from "./fixtures.js";
import { spy } from "./spy.js";

const PLAYER = '<any-step n="3" step="5"></any-step>';
const player = (page) => page.locator("any-step");

async function workInThirtyFrames(page) {
  const before = await page.evaluate(() => window.seen.work);
  await animationFrames(page, 30);
  // The spy also counts the frames that this function asked for.
  return (await page.evaluate(() => window.seen.work)) - before - 30;
}

test("the classic script works from another origin without CORS, and from file://", async ({
  page,
  blog,
  site,
}, info) => {
  await blog(PLAYER, { head: `<script src="${site.folder}anystep.standalone.js"></script>` });
  await expectBoard(page, hanoi(3, 5));
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(
    info.outputPath("post.html"),
    `<script src="${pathToFileURL(resolve("dist/anystep.standalone.js"))}"></script>${PLAYER}`,
  );
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await expect(part(page, "caption")).toHaveText("Move 5 of 7: disk 1, B → A");
});

test("the iframe takes every option from its address", async ({ page, site }) => {
  await page.goto(`${site.folder}embed.html?n=4&block=3&by=call&event=2`);
  await expect(part(page, "caption")).toHaveText("Call: 3 disks · A → B");
  await expect(page.locator("[aria-pressed=true]")).toHaveText("Step by call");
  await expect(page.locator(".block-size")).toHaveText("3 disks as one");
});

test("the iframe works in a sandbox and fills its frame", async ({ page, blog, site }) => {
  await blog(
    `<iframe sandbox="allow-scripts" src="${site.folder}embed.html?n=64&step=2^63+1" width="300" height="500"></iframe>`,
    { head: "" },
  );
  const frame = page.frameLocator("iframe");
  await expectBoard(frame, hanoi(64, 2n ** 63n + 1n));
  expect(await frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([300, 500]);
});

test("it does no work while paused or out of sight", async ({ page, blog }) => {
  await page.addInitScript(spy);
  await blog(`<any-step n="20"></any-step>${FAR}`);
  await expectStep(page, 0);
  expect(await workInThirtyFrames(page)).toBe(0);
  await press(page, "Play");
  expect(await workInThirtyFrames(page)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 4000));
  await expect.poll(() => workInThirtyFrames(page)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => workInThirtyFrames(page)).toBeGreaterThan(0);
});

test("it keeps its keys, and leaves focus, wheel, address and styles alone", async ({ page, blog }) => {
  await blog(
    `<style>body { letter-spacing: 9px; font-size: 40px } button { display: none }</style><input autofocus>${PLAYER}${FAR}`,
  );
  await expectStep(page, 5);
  await expect(page.locator("body > input")).toBeFocused();
  await expect(part(page, "caption")).toHaveCSS("letter-spacing", "normal");
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"])
      document.addEventListener(type, (event) => window.heard.push(event.key));
  });
  await part(page, "slider").press("ArrowRight");
  await part(page, "step-input").selectText();
  await part(page, "step-input").pressSequentially("end");
  await part(page, "step-input").press("Enter");
  await part(page, "board").press("F2");
  await expectStep(page, 7);
  expect(await page.evaluate(() => window.heard)).toEqual(["F2", "F2"]);
  await part(page, "slider").hover();
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expectStep(page, 7);
  expect(
    await page.evaluate(() => [
      location.search + location.hash,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]),
  ).toEqual(["", 1, 0]);
});

test("it follows the host's language, theme and colours as they change", async ({ page, blog }) => {
  await blog(`<style>.night { color: oklch(0.9 0.01 90) }</style>${PLAYER}`, { lang: "zh-CN" });
  const expectPaper = (colour) => expect(page.locator(".anystep")).toHaveCSS("background-color", colour);
  await expect(part(page, "caption")).toContainText("1 号盘");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-TW"));
  await expect(part(page, "caption")).toContainText("1 號盤");
  for (const [name, value] of [
    ["style", "color-scheme: dark"],
    ["class", "night"],
  ]) {
    await page.evaluate(([name, value]) => document.body.setAttribute(name, value), [name, value]);
    await expectPaper("rgb(27, 30, 35)");
    await page.evaluate((name) => document.body.removeAttribute(name), name);
    await expectPaper("rgb(253, 252, 249)");
  }
  await page.addStyleTag({ content: "body { --anystep-disk-1: rgb(1, 2, 3) }" });
  await expect(page.locator('[data-disk="1"]')).toHaveCSS("fill", "rgb(1, 2, 3)");
});

test("it prints in light colours without controls, from off the screen too", async ({ page, blog }) => {
  await blog(`${PLAYER}${FAR}<any-step n="4" theme="dark"></any-step>`);
  await expectStep(player(page).first(), 5);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expectBoard(player(page).last(), hanoi(4, 0));
  await expect(page.locator(".anystep").last()).toHaveCSS("background-color", "rgb(253, 252, 249)");
  await expect(part(page, "slider").last()).toBeHidden();
});

test("properties, methods, events and live attributes", async ({ page, blog }) => {
  await blog('<any-step n="64"></any-step>');
  await expectStep(page, 0);
  const read = await player(page).evaluate((element) => {
    window.steps = [];
    document.addEventListener("stepchange", (event) => window.steps.push(event.detail.step));
    element.step = "2^63";
    return [element.step, element.total];
  });
  expect(read).toEqual(["9223372036854775808", "18446744073709551615"]);
  await expect.poll(() => page.evaluate(() => window.steps)).toEqual([read[0]]);
  await expect(player(page).evaluate((element) => Reflect.set(element, "step", 2 ** 63))).rejects.toThrow(
    "lost digits",
  );

  const set = (attributes) =>
    player(page).evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      return element.step;
    }, attributes);
  expect(await set({ theme: "dark", panels: "pegs" })).toBe(read[0]);
  expect(await set({ step: "9", n: "7", puzzle: "stones" })).toBe("9");
  expect(await set({ n: "3" })).toBe("9");
  await expect(part(page, "error")).toContainText("Use 4 to 100,000");
  await expectBoard(page, { row: "o--*o**oo*o*o*o*" });
  expect(await set({ n: "7", range: "2..4", step: "2", speed: "30" })).toBe("2");
  await player(page).evaluate((element) => element.play());
  await expectStep(page, 4);
  await expect(part(page, "error")).toHaveCount(0);
  expect(await set({ step: "2" })).toBe("2");
  expect(await set({ range: "6..9" })).toBe("6");
  await expectStep(page, 6);
  await expect(part(page, "error")).toHaveCount(0);
});

test("it survives removal, re-adding and a second copy of the script", async ({ page, blog, site }) => {
  await blog(
    `${PLAYER}<script src="${site.folder}anystep.standalone.js"></script><script src="${site.folder}anystep.standalone.js"></script>`,
  );
  await press(page, "Forward one move");
  await player(page).evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await expectBoard(page, hanoi(3, 6));
  await press(page, "Forward one move");
  await expectStep(page, 7);
});

test("thirty players share a page, and a bad one shows its own error", async ({ page, blog }) => {
  const sizes = Array.from({ length: 30 }, (_, index) => index + 1);
  await blog(sizes.map((n) => `<any-step n="${n === 9 ? "nine" : n}" step="${n}"></any-step>`).join(""));
  for (const n of sizes) {
    const element = player(page).nth(n - 1);
    await element.scrollIntoViewIfNeeded();
    if (n === 9) await expect(part(element, "error")).toHaveText("n “nine” is not a number. Use 0 to 10,000.");
    else await expectBoard(element, hanoi(n, n));
  }
  await expect(part(page, "error")).toHaveCount(1);
});

test("it works under a strict CSP, and without wasm the author's content stays", async ({
  page,
  blog,
  site,
  errors,
}) => {
  const under = (extra) => ({
    headers: {
      "content-security-policy": `default-src 'none'; script-src ${site.origin} ${extra}; connect-src ${site.origin}`,
    },
  });
  const post = '<any-step n="3" step="5" panels="map,bits"><b>A picture</b></any-step>';
  await blog(post, under("'wasm-unsafe-eval'"));
  await expectBoard(page, hanoi(3, 5));
  await expect(page.getByText("A picture")).toBeHidden();
  expect(errors).toEqual([]);
  await blog(post, under(""));
  await expect.poll(() => errors.join()).toContain("anystep: the player could not start");
  await expect(page.getByText("A picture")).toBeVisible();
  errors.length = 0;
});
