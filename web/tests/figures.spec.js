// The options that fit a figure to a post.
import { loadBuildWasm } from "../../scripts/lib/glue.js";
import {
  animationFrames,
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  FAR,
  hanoi,
  part,
  press,
  saveData,
  test,
} from "./fixtures.js";

const COLUMN = "<style>body { margin: 0 }</style>";
const player = (page) => page.locator("any-step");
const height = (page) => player(page).evaluate((element) => element.offsetHeight);
const step = (page) => player(page).evaluate((element) => element.step);
const controls = (page) => page.locator("button, input, select, [tabindex='0']").filter({ visible: true });

const FIGURES = [
  'n="64" panels="calls,bits"',
  'n="5" step="9" panels="tree,code"',
  'panels="map code pegs"',
  'mode="try"',
  'board="off"',
  'n="64" step="2^63" board="off" panels="tree"',
  'n="3" ui="minimal"',
  'n="3" ui="minimal" mode="try"',
  'n="64" step="2^63" ui="minimal"',
  'n="64" step="2^63" ui="none" board="off" panels="bits"',
  'n="6" step="21" ui="none" board="off" panels="bits" caption="none"',
  'n="4" step="5" ui="none" panels="pegs"',
  'n="4" step="5" UI=" Ｍinimal" panels="tree,code" code="java"',
  'puzzle="stones-tait" ui="none" board="off" panels="steps" caption="Five moves"',
  'puzzle="stones" n="1000" step="9" panels="steps"',
  'n="4" ui="none" board="off" panels="steps" frames="0, 7, 8, 15, 3"',
  'n="5" ui="none" board="off" panels="steps" frames="0..15;31"',
  'n="4" ui="none" board="off" panels="steps" frames="2 .. end, 0"',
  'n="64" ui="none" board="off" panels="steps" frames="2^63-2..2^63+2"',
  'n="64" ui="none" board="off" panels="steps" frames="9223372036854775800..9223372036854775808"',
  'n="5" block="4" ui="none" board="off" panels="steps"',
  'puzzle="stones" n="12" ui="none" board="off" panels="steps" frames="0..end"',
  'n="5" range="2..5" ui="minimal" panels="steps"',
  'n="3" step="1" ui="none" panels="pegs,bits,calls"',
  'puzzle="hanoi-multipeg" n="8" ui="none" board="off" panels="counts"',
  'puzzle="stones" n="6" panels="counts"',
  'puzzle="stones" n="4" moves="4 8 2" ui="minimal" panels="steps"',
  'puzzle="stones" n="30" step="9" ui="minimal" panels="tree"',
  `puzzle="stones" ui="none" caption="${"A long caption, 很长的标题. ".repeat(8)}"`,
  `ui="none" board="off" panels="code" caption="${"w".repeat(200)}"`,
];

test("the script reserves the height that Rust gives an iframe", async ({ page, blog }) => {
  const { iframeHeight } = await loadBuildWasm();
  await page.setViewportSize({ width: 296, height: 700 });
  // The browser lays out an author's caption, where Rust can only estimate its lines.
  const figures = FIGURES.filter((attributes) => !/caption="(?!none)/.test(attributes));
  for (const puzzle of ['n="3"', 'n="15"', 'puzzle="stones" n="9"', 'puzzle="stones" n="101"']) {
    for (const ui of ["full", "minimal", "none"]) {
      for (const rest of ["", 'mode="try"', 'board="off"', 'panels="tree,calls"', 'panels="steps,code"']) {
        figures.push(`${puzzle} ui="${ui}" ${rest}`);
      }
    }
  }
  await blog(COLUMN + FAR + figures.map((attributes) => `<any-step ${attributes}></any-step>`).join(""));
  const reserved = await player(page).evaluateAll((all) =>
    all.map((element) => {
      const options = [...element.attributes].map(({ name, value }) => [name, value]);
      return [String(new URLSearchParams(options)), element.offsetHeight];
    }),
  );
  const summed = reserved.map(([query]) => [query, iframeHeight(query)]);
  expect(Object.fromEntries(reserved)).toEqual(Object.fromEntries(summed));
});

for (const width of [296, 560, 640]) {
  test(`a figure has its height before it loads, keeps it, and fits in it: ${width} px`, async ({ page, blog }) => {
    await saveData(page);
    await page.setViewportSize({ width, height: 700 });
    await blog(COLUMN + FAR + FIGURES.map((attributes) => `<any-step ${attributes}></any-step>`).join(""));
    const heights = () => player(page).evaluateAll((all) => all.map((element) => element.offsetHeight));
    const named = (values) => Object.fromEntries(FIGURES.map((attributes, place) => [attributes, values[place]]));
    const reserved = await heights();
    await expect(page.locator(".anystep")).toHaveCount(0);
    await player(page).evaluateAll((all) => Promise.all(all.map((element) => element.load())));
    await expect(page.locator(".stage")).toHaveCount(FIGURES.length);
    await expect(part(page, "error")).toHaveCount(0);
    expect(named(await heights())).toEqual(named(reserved));
    const natural = (panel) => panel.offsetHeight - panel.querySelector(".steps-spacer").clientHeight;
    for (const steps of await page.locator("[data-panel=steps]").all()) expect(await steps.evaluate(natural)).toBe(0);
    const spills = (roots) =>
      roots.map((root) =>
        [root, root.firstChild].some((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight),
      );
    expect(named(await page.locator(".anystep").evaluateAll(spills))).toEqual(named(FIGURES.map(() => false)));
    await expectNoSidewaysScroll(page);
  });
}

test("five pairs without controls are a low picture, which takes neither focus nor keys", async ({ page, blog }) => {
  await page.setViewportSize({ width: 640, height: 700 });
  await blog(`${COLUMN}<any-step puzzle="stones" n="5" step="1" ui="none"></any-step>${FAR}`);
  await expectBoard(page, { row: "oooo--****o*" });
  expect(await height(page)).toBeLessThanOrEqual(140);
  await expect(controls(page)).toHaveCount(0);
  await part(page, "board").click();
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await step(page)).toBe("1");
});

test("the minimal player has one row of controls", async ({ page, blog }) => {
  await page.setViewportSize({ width: 640, height: 700 });
  await blog(`${COLUMN}<title>Post</title><main><h1>Post</h1><any-step n="3" ui="minimal"></any-step></main>`);
  await press(page, "Forward one move");
  await part(page, "slider").press("ArrowRight");
  await expectBoard(page, hanoi(3, 2));
  expect(await height(page)).toBeLessThanOrEqual(300);
  const middle = (all) => all.map((control) => control.getBoundingClientRect()).map(({ y, height }) => y + height / 2);
  const middles = await page.locator("button:visible, input:visible").evaluateAll(middle);
  expect(middles).toHaveLength(4);
  expect(Math.max(...middles) - Math.min(...middles)).toBeLessThan(3);
  await expectAccessible(page);
});

test("a click stops a figure that plays by itself without controls", async ({ page, blog }) => {
  await blog('<any-step n="20" ui="none" autoplay speed="40"></any-step>');
  await expect.poll(() => step(page)).not.toBe("0");
  await part(page, "board").click();
  const stopped = await step(page);
  await animationFrames(page, 20);
  expect(await step(page)).toBe(stopped);
});

test("an author's caption and names stay text, and reach every panel and message", async ({ page, blog }) => {
  const panels = "tree,code,calls,bits,map,pegs";
  await blog(`<any-step n="3" step="4" labels="<i>,Mid,右" panels="${panels}" caption="<b>Fig.</b> 1"></any-step>`);
  await expect(part(page, "caption")).toHaveText("<b>Fig.</b> 1");
  await expect(page.locator("any-step").locator("b:text-is('Fig.'), i")).toHaveCount(0);
  for (const name of panels.split(",")) await expect(page.locator(`[data-panel=${name}]`)).toContainText("右");
  const spoken = await page.locator(".anystep").ariaSnapshot();
  const drawn = await page.locator("svg text").allTextContents();
  expect(`${spoken} ${drawn.join(" ")}`.replace("C++", "")).not.toMatch(/\b[BC]\b|\bA ?→|→ ?A\b/);

  await player(page).evaluate((element) => {
    element.setAttribute("caption", "none");
    element.setAttribute("mode", "try");
  });
  await expect(part(page, "caption")).toHaveCount(0);
  await part(page, "board").locator("[role=button]").first().press("Enter");
  await expect(part(page, "error")).toHaveText("Peg <i> has no disk to take.");
});

test("the look follows its attributes, and keeps the step", async ({ page, blog }) => {
  await blog('<any-step n="3" step="4"></any-step>');
  await press(page, "Forward one move");
  const whole = await height(page);
  await player(page).evaluate((element) => element.setAttribute("ui", "none"));
  await expect(controls(page)).toHaveCount(0);
  await expectBoard(page, hanoi(3, 5));
  await player(page).evaluate((element) => element.setAttribute("board", "off"));
  await expect(part(page, "board")).toHaveCount(0);
  expect(await height(page)).toBeLessThan(40);
  await player(page).evaluate((element) => ["ui", "board"].map((name) => element.removeAttribute(name)));
  await expectBoard(page, hanoi(3, 5));
  expect(await height(page)).toBe(whole);
});

test("an iframe that was stored at 470 px shows the whole player", async ({ page, blog, site }) => {
  await blog(`<iframe src="${site.folder}embed.html?n=4&step=7" width="300" height="470"></iframe>`, { head: "" });
  const frame = page.frameLocator("iframe");
  await expectBoard(frame, hanoi(4, 7));
  await expect(frame.getByRole("button", { name: "More" })).toBeInViewport({ ratio: 1 });
  expect((await part(frame, "board").boundingBox()).height).toBeGreaterThan(160);
});

test("a quiet iframe brings a background that suits its text", async ({ page, site }) => {
  await page.goto(`${site.folder}embed.html?n=3&ui=none&theme=light`);
  await expectBoard(page, hanoi(3, 0));
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a stored iframe that is too short for today's tree or rows still shows them whole", async ({
  page,
  blog,
  site,
}) => {
  const figures = [
    ["n=5&ui=none&board=off&panels=tree", 196, '.tree-node[data-size="1"], .tree text'],
    ["puzzle=stones&n=5&ui=none&board=off&panels=steps", 240, "[data-step]"],
  ];
  for (const [query, height, parts] of figures) {
    await blog(`<iframe src="${site.folder}embed.html#${query}" width="600" height="${height}"></iframe>`, {
      head: "",
    });
    const all = page.frameLocator("iframe").locator(parts);
    await all.first().waitFor({ state: "attached" });
    const lowest = await all.evaluateAll((all) => Math.max(...all.map((each) => each.getBoundingClientRect().bottom)));
    expect(lowest, query).toBeLessThanOrEqual(height);
  }
});
