// The share dialog's snippets, pasted where authors paste them.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, expectBoard, hanoi, needs, part, test } from "./fixtures.js";
import { field, share, snippet, unfold } from "./sharing.js";

const CAPTION = '"><b>*a* `b` [c](d) {{< e >}} ~~f~~ &amp; \\';

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

test("the element works from a file, and is a picture without its script", async ({ page, open, blog }, info) => {
  const dialog = await share(page, open, "n=3&step=5&panels=none", "Minimal player");
  await field(dialog, "Files are at").fill("anystep");
  const element = await snippet(dialog, "Element");

  await blog(element.split("\n")[1], { head: "" });
  await expect(page.locator("any-step > svg")).toBeVisible();
  await expect(page.locator("any-step > svg")).toContainText("Move 5 of 7");

  cpSync("dist", info.outputPath("anystep"), { recursive: true });
  write(info.outputPath("post.html"), `<!doctype html><meta charset="utf-8">${element}`);
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  await expectBoard(page, hanoi(3, 5));
});

test("an author's text comes through a Markdown post as text", async ({ page, open, blog, site }, info) => {
  const hugo = needs("hugo");
  const dialog = await share(page, open, "n=3&step=5&panels=none");
  await unfold(dialog);
  await field(dialog, "Own caption").fill(CAPTION);
  await field(dialog, "Peg names").fill("*x,<i>,y*");
  const snippets = [];
  for (const way of ["Element", "Iframe", "Picture"]) snippets.push(await snippet(dialog, way));

  write(info.outputPath("hugo.toml"), "[markup.goldmark.renderer]\nunsafe = true");
  write(info.outputPath("layouts/_default/single.html"), "{{ .Content }}");
  write(info.outputPath("content/post.md"), `---\ntitle: Post\n---\n${snippets.join("\n\n")}`);
  execFileSync(hugo, [], { cwd: info.outputPath(), stdio: "pipe" });
  await page.route("**/*.png", (route) => route.fulfill({ status: 204 }));
  await blog(readFileSync(info.outputPath("public/post/index.html"), "utf8"), { head: "" });

  await expect(page.locator("body > p :is(b, i, em, code, del):not(.anystep *)")).toHaveCount(0);
  await expect(page.locator("any-step > svg")).toContainText(CAPTION);
  await expect(part(page, "caption")).toHaveText(CAPTION);
  await expect(part(page, "board")).toContainText("<i>");
  await expect(page.locator("iframe")).toHaveAttribute("title", CAPTION);
  await expect(part(page.frameLocator("iframe"), "caption")).toHaveText(CAPTION);
  await expect(page.locator("a > img")).toHaveAttribute("alt", CAPTION);
  const link = await page.locator("a:has(img)").getAttribute("href");
  expect(link).toContain(site.folder);
  await page.goto(link);
  await expect(part(page, "caption")).toHaveText(CAPTION);
});
