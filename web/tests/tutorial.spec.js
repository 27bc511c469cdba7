// Holds the tutorial's sentences against its figures, and against plain simulation.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectBoard, expectNoSidewaysScroll, hanoi, part, test } from "./fixtures.js";
import { fillCalls, fillLine, predict, watchSolved } from "./learning.js";

const FILES = { en: "tutorial.html", "zh-Hans": "tutorial.zh.html", "zh-Hant": "tutorial.zh-Hant.html" };
const tower = (n) => Array.from({ length: n }, (_, place) => n - place);
const source = (lang) => readFileSync(`dist/${FILES[lang]}`, "utf8");
const loadAll = (page) => page.locator("any-step").evaluateAll((all) => Promise.all(all.map((item) => item.load())));

/** Each step link in turn: its English words, and what they claim of the board or the caption. */
const CLAIMS = [
  ["the start", { pegs: [tower(4), [], []] }],
  ["the smaller tower goes to the spare", { pegs: [[4], tower(3), []] }],
  ["the largest disk goes across", { pegs: [[], tower(3), [4]] }],
  ["the smaller tower lands on top of it", { pegs: [[], [], tower(4)] }],
  ["A tower of one disk is simply moved", "disk 1,"],
  ["disk 1", "disk 1,"],
  ["disk 2", "disk 2,"],
  ["disk 1 again", "disk 1,"],
  ["Disk 3 moves in the very middle", "Move 4 of 7: disk 3,"],
  ["the right half does the rest", { pegs: [[], [], tower(3)] }],
  ["move 22", "Move 22 of 31: disk 2, C → A"],
  ["22 is 10110", "Move 22 of 31: disk 2,"],
  ["24 is 11000", "Move 24 of 31: disk 4,"],
  ["n = 3 and m = 4", { pegs: [[], [2, 1], [3]] }],
  ["one move further", { pegs: [[1], [2], [3]] }],
  ["this exact row", { row: "--o*o*o*o*o*" }],
  ["the first row", { row: "ooooo*****--" }],
  ["send it to the end", { row: "oooo--****o*" }],
  ["fill the hole with the last two black stones", { row: "oooo****--o*" }],
  ["Move 1019", "Move 10,000,000,000,000,000,000 of 18,446,744,073,709,551,615: disk 20, B → A"],
  ["move 263", { pegs: [[], tower(63), [64]] }],
];
const FIGURES = 21;

for (const [lang, file] of Object.entries(FILES)) {
  test(`on a phone, each link of ${file} shows what it says, beside its sentence`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(site.folder + file);
    await loadAll(page);
    await expect(page.locator(`.anystep[lang=${lang}]`)).toHaveCount(FIGURES);
    const links = page.locator("a[data-step]");
    await expect(links).toHaveCount(CLAIMS.length);
    for (const [place, [words, claim]] of CLAIMS.entries()) {
      const link = links.nth(place);
      const figure = page.locator(await link.getAttribute("href"));
      // The worst case: the figure lies wholly beyond an edge of the screen.
      for (const block of ["start", "end"]) {
        await link.evaluate((link, block) => link.scrollIntoView({ block }), block);
        await link.click();
        await expect(link.locator("..")).toBeInViewport({ ratio: 0.98 });
        await expect(figure.locator("[part=board], [data-panel]").first()).toBeInViewport({ ratio: 0.98 });
      }
      if (lang === "en") await expect(link).toHaveText(words);
      if (typeof claim !== "string") await expectBoard(figure, claim);
      else if (lang === "en") await expect(part(figure, "caption")).toContainText(claim);
    }
    await expect(part(page, "error")).toHaveCount(0);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test("the three languages have the same figures, steps and code", () => {
  const skeleton = (lang) => source(lang).match(/<any-step [^>]*>|<a href="#[^>]*>|<pre[^>]*><code>[^<]*/g);
  expect(skeleton("en").length).toBeGreaterThan(20);
  for (const lang of Object.keys(FILES)) expect(skeleton(lang)).toEqual(skeleton("en"));
});

test("the figures open on what their captions say", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.folder + FILES.en);
  await loadAll(page);
  await expect(part(page.locator("#hand"), "caption")).toContainText("7");
  await expectBoard(page.locator("#legend"), hanoi(64, 10n ** 19n));
  const block = page.locator("#block");
  for (const step of ["7", "8", "15"]) {
    await block.getByRole("button", { name: /^Forward/ }).click();
    expect(await block.evaluate((element) => element.step)).toBe(step);
  }
  await expect(page.locator("#shortcut [data-panel=tree] [data-state=open]")).toHaveCount(4);
  const counts = (id) =>
    page.locator(`#${id} [data-moves]`).evaluateAll((rows) => rows.map((row) => row.dataset.moves));
  for (const [id, last] of Object.entries({ counts: "31", adjacent: "26", four: "13" }))
    expect((await counts(id)).at(-1)).toBe(last);
  await expect(page.locator("#rows [data-step]")).toHaveCount(2 * 5 - 3 + 1);
  await expect(page.locator("#rows [aria-current]")).toHaveAttribute("data-step", "2");
});

test("its C++ is that of the programs which are tested against the solver", () => {
  const blocks = [...source("en").matchAll(/<pre[^>]*><code>([^<]*)/g)];
  const codes = blocks.map(([, code]) => code.replaceAll("&lt;", "<").replaceAll("&gt;", ">"));
  expect(codes).toHaveLength(2);
  for (const [place, listing] of ["move", "state"].entries()) {
    const program = execFileSync("target/release/anystep", ["code", "cpp", "--listing", listing], { encoding: "utf8" });
    for (const paragraph of codes[place].split("\n\n")) expect(program).toContain(paragraph);
  }
});

test("a beginner can solve every exercise of the lesson on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.folder + FILES.en);
  await loadAll(page);
  const solved = await watchSolved(page);
  const byHand = { one: "ac", two: "abacbc", hand: "acabcbacbabcac", drag: "abacbc" };
  for (const [id, keys] of Object.entries(byHand)) await page.locator(`#${id} [data-spot="0"]`).pressSequentially(keys);
  await fillCalls(page.locator("#function"));
  await part(page.locator("#function"), "run").click();
  await part(page.locator("#bug"), "run").click();
  await fillLine(page.locator("#bug"), 2, "n − 1", "from", "spare", "to");
  await part(page.locator("#bug"), "run").click();
  for (const call of ["2 A B C", "1 A C B", "1 C B A"]) await predict(page.locator("#predict"), call);
  const results = async () => (await solved()).map(({ mode, mistakes }) => `${mode} ${mistakes}`);
  await expect.poll(results).toEqual([...Array(4).fill("try 0"), "write 0", "write 1", "predict 0"]);
  // Long numbers wait for the end.
  expect((await page.locator("main").innerText()).split("Sixty-four disks")[0]).not.toMatch(/\d{1,3}(,\d{3}){3}/);
});

test("three pairs can be made to alternate, but never into the goal's row", () => {
  const rows = new Set(["ooo***--"]);
  for (const row of rows) {
    const gap = row.indexOf("--");
    for (let cell = 0; cell + 1 < row.length; cell++) {
      if (Math.abs(cell - gap) <= 2) continue;
      const cells = [...row];
      cells.splice(gap, 2, ...cells.splice(cell, 2, "-", "-"));
      rows.add(cells.join(""));
    }
  }
  expect([...rows].some((row) => /(o\*){3}|(\*o){3}/.test(row))).toBe(true);
  expect(rows).not.toContain("--o*o*o*");
});

test("the reader's theme and language go to the tutorial and back", async ({ page, open }) => {
  await open("lang=zh-Hant&theme=dark");
  await page.getByRole("link", { name: "教學" }).click();
  await expect(page.locator(".anystep").first()).toHaveAttribute("data-shade", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
  await page.getByRole("link", { name: "简体中文" }).click();
  await expect(page.locator("html[lang=zh-Hans]")).toHaveCSS("background-color", "rgb(27, 30, 35)");
  await page.getByRole("link", { name: "anystep" }).click();
  await expect(page.locator("html[lang=zh-Hans][data-shade=dark]")).toBeVisible();
});

test("a stored theme outranks the system's", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.addInitScript(() => localStorage.setItem("anystep.theme", "light"));
  await page.goto(site.folder + FILES.en);
  await expect(page.locator(".anystep").first()).toHaveAttribute("data-shade", "light");
});

test("without a script, every figure is a picture", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.folder + FILES["zh-Hant"]);
  await expect(page.locator("any-step > svg[role=img]")).toHaveCount(FIGURES);
  await expect(page.locator("#move > svg")).toContainText("find(");
  await page.close();
});
