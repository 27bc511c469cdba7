// The element in any page's layout, and on any server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, expectBoard, expectNoSidewaysScroll, expectStep, hanoi, part, press, test } from "./fixtures.js";
import { freePort } from "./server.js";
import { field, share, snippet } from "./sharing.js";

const PLAYER = '<any-step n="3" step="5"></any-step>';
const player = (page) => page.locator("any-step");

test("it has a width in a parent that fits its content", async ({ page, blog }) => {
  const layouts = [
    `<style>body { display: flex; justify-content: center }</style><main>${PLAYER}</main>`,
    `<style>body { display: grid; place-items: center }</style><main><h1>Hanoi</h1>${PLAYER}</main>`,
    `<figure style="float: right; margin: 0">${PLAYER}<figcaption>Figure 1</figcaption></figure>`,
    `<figure style="width: fit-content; margin: 0">${PLAYER}</figure>`,
    `<span style="display: inline-block">${PLAYER}</span>`,
  ];
  for (const [width, expected] of [
    [1280, 640],
    [360, 344],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    for (const layout of layouts) {
      await blog(layout);
      await expectBoard(page, hanoi(3, 5));
      expect((await page.locator(".anystep").boundingBox()).width, layout).toBe(expected);
      await expectNoSidewaysScroll(page);
    }
  }
});

test("its margins and padding stay within its column", async ({ page, blog }) => {
  await blog(`<style>any-step { margin: 0 40px; padding: 10px }</style><div style="width: 500px">${PLAYER}</div>`);
  await expectStep(page, 5);
  expect((await page.locator(".anystep").boundingBox()).width).toBe(400);
});

test("it takes its shade from the background", async ({ page, blog }) => {
  await blog(`<div>${PLAYER}</div>`);
  const cases = [
    ["color: #839496; background: #002b36", "", "dark"],
    ["color: #999; background: white", "", "light"],
    ["color: #999; background: oklch(0.2 0.02 250)", "background: rgb(255 255 255 / 0.05)", "dark"],
    ["color: #999", "", "light"],
    ["color: #aaa; background: linear-gradient(#111, #223)", "", "dark"],
    ["color: white; color-scheme: dark; background: black", "background: white", "light"],
    ["", "background: #222", "dark"],
  ];
  for (const [body, card, shade] of cases) {
    await page.locator("body").evaluate(
      (element, [body, card]) => {
        element.style = body;
        element.firstChild.style = card;
      },
      [body, card],
    );
    await expect(page.locator(".anystep"), body).toHaveAttribute("data-shade", shade);
  }
});

test("it keeps its styles and its keys in another document", async ({ page, blog }) => {
  await blog(
    `${PLAYER}<iframe width="700" height="600" srcdoc="<html lang=zh><body style='background: #111'>"></iframe>`,
  );
  await press(page, "Forward one move");
  await player(page).evaluate((element) => {
    document.implementation.createHTMLDocument().body.append(element);
    frames[0].document.body.append(element);
  });
  const frame = page.frameLocator("iframe");
  await expectBoard(frame, hanoi(3, 6));
  await expect(frame.locator(".anystep")).toHaveCSS("background-color", "rgb(27, 30, 35)");
  await expect(part(frame, "caption")).toContainText("第 6 步");
  expect((await player(frame).boundingBox()).height).toBe(440);
  await part(frame, "slider").press("ArrowRight");
  await expectBoard(frame, hanoi(3, 7));
  await player(frame).evaluate((element) => parent.document.body.prepend(element));
  await expect(page.locator(".anystep")).toHaveCSS("background-color", "rgb(253, 252, 249)");
  await expectStep(page, 7);
});

test("a self-closing tag hides nothing that follows it", async ({ page, blog, site }) => {
  const post = '<article><any-step n="3" step="5" /><p>The middle</p><any-step n="2" /><h2>The end</h2></article>';
  for (const head of [undefined, `<script src="${site.folder}anystep.loader.js"></script>`]) {
    await blog(post, { head });
    await expect(part(page, "board")).toHaveCount(2);
    const tops = [];
    for (const item of [part(page, "board").first(), page.getByText("The middle"), page.getByText("The end")]) {
      await expect(item).toBeVisible();
      tops.push((await item.boundingBox()).y);
    }
    expect(tops[1] - tops[0]).toBeGreaterThan(400);
    expect(tops[2] - tops[1]).toBeGreaterThan(400);
  }
  const cases = [
    ['<any-step n="3"><p>Text</p></any-step>\n', false],
    ['<figure><any-step n="3"><p>Text</p></any-step></figure>', false],
    ['<figure><any-step n="3" /><figcaption>Text</figcaption></figure>', true],
    ['<div><any-step n="3" /><section><p>Text</p></section></div>', true],
    ['<div><any-step n="3" />\n<p>Text</p>\n</div>', true],
  ];
  for (const [post, visible] of cases) {
    await blog(post);
    await expectStep(page, 0);
    await expect(page.getByText("Text", { exact: true }), post).toBeVisible({ visible });
  }
});

test("an inlined script is told what it lacks, and not about a CSP", async ({ page, blog, errors }) => {
  for (const [name, type] of [
    ["anystep.js", "module"],
    ["anystep.loader.js", ""],
  ]) {
    await blog(PLAYER, { head: `<script type="${type}">${readFileSync(`dist/${name}`, "utf8")}</script>` });
    await expect(part(page, "error")).toContainText("The player could not be loaded.");
    const advice = errors.splice(0).join();
    expect(advice).toContain("Only anystep.standalone.js can be inlined");
    expect(advice).not.toContain("CSP");
  }
});

test("Share's iframe and link work on a host with clean URLs", async ({ page, open, errors }, info) => {
  cpSync("dist", info.outputPath("anystep"), { recursive: true });
  const origin = `http://127.0.0.1:${await freePort()}`;
  const flags = ["--listen", origin.replace("http", "tcp"), "--no-clipboard", "--no-request-logging"];
  const env = { ...process.env, NO_UPDATE_CHECK: "1" };
  const server = spawn(resolve("node_modules/.bin/serve"), flags, { cwd: info.outputPath(), env });
  try {
    await once(server.stdout, "data");
    const dialog = await share(page, open, "n=3&step=5&panels=none");
    await field(dialog, "Files are at").fill(`${origin}/anystep`);
    const [iframe, link] = [await snippet(dialog, "Iframe"), await snippet(dialog, "Link")];
    const stored = '<iframe src="anystep/embed.html?n=4&amp;step=7" height="470"></iframe>';
    writeFileSync(info.outputPath("post.html"), `<link rel="icon" href="data:,">${iframe}${stored}`);

    await page.goto(`${origin}/post.html`);
    await expectBoard(page.frameLocator("iframe >> nth=0"), hanoi(3, 5));
    await expectBoard(page.frameLocator("iframe >> nth=1"), hanoi(4, 7));
    await page.goto(link);
    await expectBoard(page, hanoi(3, 5));
    await expect(page.locator(".anystep")).toHaveCSS("border-radius", "10px");
    // The first requests go to the site's root.
    expect(errors.splice(0).filter((error) => !/404|MIME/.test(error))).toEqual([]);

    await page.reload();
    await press(page, "Share");
    await page.goto(await snippet(page.getByRole("dialog"), "Link"));
    await expectBoard(page, hanoi(3, 5));
  } finally {
    server.kill();
  }
});

test("an iframe follows a change of its fragment", async ({ page, site }) => {
  await page.goto(`${site.folder}embed.html#n=3&step=5`);
  await expectBoard(page, hanoi(3, 5));
  await page.goto(`${site.folder}embed.html#n=4&step=2`);
  await expectBoard(page, hanoi(4, 2));
});
