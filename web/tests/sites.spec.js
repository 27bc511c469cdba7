// The recipes for site generators.
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, expectBoard, expectStep, hanoi, needs, part, test } from "./fixtures.js";
import { build } from "./recipes.js";

const HALF = 2n ** 63n;
const LAYOUT = '<!doctype html><html lang="en"><head><meta charset="utf-8"></head><body>CONTENT</body></html>';

async function visit(page, address) {
  await page.goto(address);
  await expectBoard(page, hanoi(64, HALF));
}

test("plain HTML", async ({ page }, info) => {
  const site = await build(info, "Plain HTML", { built: "." });
  await visit(page, site.home);
  site.close();
});

test("Hugo, minified", async ({ page }, info) => {
  const bare = {
    "hugo.toml": 'baseURL = "/blog/"',
    "layouts/_default/single.html": LAYOUT.replace("CONTENT", "{{ .Content }}"),
  };
  const site = await build(info, "Hugo", { bare, command: [needs("hugo"), "--minify"], built: "public" });
  const switches = () => page.locator("any-step").evaluate(({ autoplay, loop }) => [autoplay, loop]);
  await visit(page, `${site.home}hanoi/`);
  expect(await switches()).toEqual([false, false]);
  await page.route("**/three.png", (route) => route.fulfill({ status: 204 }));
  await page.goto(`${site.home}three/`);
  await expectStep(page, 2);
  await expect(page.locator("any-step > img")).toHaveAttribute("alt", "Three disks");
  expect(await switches()).toEqual([true, false]);
  site.close();
});

test("Hexo", async ({ page }, info) => {
  const bare = {
    "package.json": JSON.stringify({
      hexo: { version: "8" },
      dependencies: { hexo: "*", "hexo-renderer-marked": "*" },
    }),
    "_config.yml": "url: http://localhost/blog\npermalink: :title/\ntheme: bare\n",
    "themes/bare/layout/post.njk": LAYOUT.replace("CONTENT", "{{ page.content | safe }}"),
  };
  const prepare = (root) => symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  const site = await build(info, "Hexo", {
    bare,
    prepare,
    command: [resolve("node_modules/.bin/hexo"), "generate"],
    built: "public",
  });
  await visit(page, `${site.home}hanoi/`);
  await visit(page, `${site.home}anystep/embed.html?n=64&step=2^63`);
  site.close();
});

test("MkDocs Material, with instant navigation and its dark palette", async ({ page }, info) => {
  const bare = {
    "mkdocs.yml":
      "site_name: Test\nsite_url: http://localhost/blog/\ntheme:\n  name: material\n  font: false\n  features: [navigation.instant]\n  palette:\n    scheme: slate\n",
    "docs/index.md": "# Home\n",
  };
  const site = await build(info, "MkDocs Material", { bare, command: [needs("mkdocs"), "build"], built: "site" });
  site.pages.set("/blog/sitemap.xml", {
    body: readFileSync(join(site.root, "site/sitemap.xml"), "utf8").replaceAll("http://localhost", site.origin),
  });
  await visit(page, `${site.home}hanoi/`);
  await expect(page.locator(".anystep")).toHaveAttribute("data-shade", "dark");
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }) && null);
  for (const name of ["Home", "Hanoi"]) {
    await page.locator(".md-sidebar--primary").getByRole("link", { name }).click();
    await expect(page.locator("h1")).toContainText(name);
  }
  await expectBoard(page, hanoi(64, HALF));
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  await part(page, "step-input").pressSequentially("s/f");
  await expect(part(page, "step-input")).toBeFocused();
  site.close();
});

test("mdBook, whose arrow keys turn the page", async ({ page }, info) => {
  const bare = { "src/SUMMARY.md": "- [Hanoi](hanoi.md)\n- [Next](next.md)\n" };
  const site = await build(info, "mdBook", { bare, command: [needs("mdbook"), "build"], built: "book" });
  await visit(page, `${site.home}hanoi.html`);
  await part(page, "slider").press("ArrowRight");
  await expectStep(page, HALF + 1n);
  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await expect(page.locator(".anystep")).toHaveAttribute("data-shade", "dark");
  await page.locator("main h1").click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/next\.html/);
  site.close();
});

test("mdBook's “Print this book” includes a player far down the book", async ({ page }, info) => {
  const bare = {
    "src/SUMMARY.md": "- [First](first.md)\n- [Hanoi](hanoi.md)\n",
    "src/first.md": "A long chapter.\n\n".repeat(300),
  };
  const site = await build(info, "mdBook", { bare, command: [needs("mdbook"), "build"], built: "book" });
  await page.addInitScript(() => {
    window.print = () => {
      window.printedDisks = document.querySelector("any-step").shadowRoot.querySelectorAll("[data-disk]").length;
    };
  });
  await page.goto(`${site.home}print.html`);
  await page.waitForFunction(() => "printedDisks" in window);
  expect(await page.evaluate(() => window.printedDisks)).toBe(64);
  site.close();
});
