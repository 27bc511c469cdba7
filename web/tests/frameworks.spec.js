// The element under React, Vue and reveal.js, and on a server.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { centre, expect, expectBoard, expectStep, hanoi, openTools, part, press, test, touchDrag } from "./fixtures.js";
import { build } from "./recipes.js";

const tool = (name) => resolve("node_modules/.bin", name);
const player = (page) => page.locator("any-step");
const manifest = () => JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0].declarations[0];

/** What a framework's own page does, through a function `show(props)`. */
async function expectPropsToWork(page) {
  const show = async (props, board) => {
    await page.evaluate((props) => window.show(props), props);
    await expectBoard(page, board);
    await expect(part(page, "error")).toHaveCount(0);
  };
  await show({ n: 3, step: undefined, caption: null, lang: undefined, board: undefined }, hanoi(3, 0));
  await show({ n: 3, step: 4 }, hanoi(3, 4));
  await show({ n: 4, step: 4 }, hanoi(4, 4));
  await show({ step: 30, n: 5 }, hanoi(5, 30));
  await show({ n: 2, step: 3, labels: ["A", "B", "C"], loop: true }, hanoi(2, 3));
  await show({ n: 2 }, hanoi(2, 0));
  expect(await player(page).evaluate((element) => element.getAttributeNames())).toEqual(["n"]);
}

test("every option is a property that reflects, and is absent when blank", async ({ page, blog }) => {
  await blog("<any-step></any-step>");
  await expectStep(page, 0);
  const names = manifest().attributes.map(({ name }) => name);
  expect(await page.evaluate(() => customElements.get("any-step").observedAttributes)).toEqual(names);
  const declared = readFileSync("dist/anystep.d.ts", "utf8").matchAll(/^ {2}(\w+)\?:/gm);
  expect([...declared].map(([, name]) => name)).toEqual(names);

  for (const blank of [null, undefined, "", " "]) {
    const seen = await player(page).evaluate(
      (element, [names, blank]) =>
        names.map((name) => {
          element[name] = 2;
          const written = element.getAttribute(name);
          element[name] = blank;
          return [written, element.getAttribute(name)];
        }),
      [names, blank],
    );
    expect(seen).toEqual(names.map(() => ["2", null]));
    await expect(part(page, "error")).toHaveCount(0);
  }
  await player(page).evaluate((element) => Object.assign(element, { n: 7, frames: [0, 100], panels: ["steps"] }));
  await expectBoard(page, hanoi(7, 0));
  await expect(page.locator("[data-step]")).toHaveCount(2);
});

test("a puzzle that is changed by attribute starts at the step that was given as one", async ({ page, blog }) => {
  await blog('<any-step n="4" step="1"></any-step>');
  await expectStep(page, 1);
  const steps = await player(page).evaluate((element) => {
    element.step = 15;
    element.setAttribute("n", "4");
    const unchanged = element.step;
    element.setAttribute("n", "3");
    return [unchanged, element.step, element.getAttribute("step")];
  });
  expect(steps).toEqual(["15", "1", "1"]);
});

test("properties that were set before the script arrived take effect", async ({ page, blog }) => {
  await blog(`<any-step></any-step>
    <script>Object.assign(document.querySelector("any-step"), { step: 9n, n: 4, caption: undefined })</script>`);
  await expectBoard(page, hanoi(4, 9));
});

test("React", async ({ page }, info) => {
  const bare = {
    "index.html":
      '<!doctype html><link rel="icon" href="data:,"><main></main><script type="module" src="main.jsx"></script>',
    "main.jsx": `import { createRoot } from "react-dom/client";
      import { Hanoi } from "./Hanoi.tsx";
      const root = createRoot(document.querySelector("main"));
      window.show = (props) => root.render(<any-step {...props} />);
      window.showRecipe = (n) => root.render(<Hanoi n={n} />);`,
    "wrong.tsx": 'import "anystep";\n// @ts-expect-error\nexport const wrong = <any-step mode="play" />;',
    "tsconfig.json": JSON.stringify({
      compilerOptions: { strict: true, noEmit: true, jsx: "react-jsx", module: "preserve", target: "es2022" },
    }),
  };
  const prepare = (root) => execFileSync(tool("tsc"), { cwd: root, stdio: "inherit" });
  const site = await build(info, "React", {
    bare,
    prepare,
    command: [tool("vite"), "build", "--base=./"],
    built: "dist",
  });
  await page.goto(site.home);
  await expectPropsToWork(page);

  await page.evaluate(() => window.showRecipe(3));
  await press(page, "Forward one move");
  await expect(page.locator("figcaption")).toHaveText("Step 5");
  await page.evaluate(() => window.showRecipe(4));
  await expectBoard(page, hanoi(4, 5));
  await openTools(page);
  await page.getByLabel("Speed").selectOption({ label: "10/s" });
  await press(page, "Play");
  await expect(page.locator("figcaption")).toHaveText("Step 15");
  site.close();
});

test("VitePress", async ({ page }, info) => {
  const bare = {
    "package.json": '{ "type": "module" }',
    "props.md": `<script setup>
import { onMounted, ref } from "vue";
const props = ref({ n: 1 });
onMounted(() => { window.show = (given) => { props.value = given; }; });
</script>

<any-step v-bind="props"></any-step>`,
  };
  const command = [tool("vitepress"), "build", "--base=/blog/"];
  const site = await build(info, "VitePress", { bare, command, built: ".vitepress/dist" });
  await page.goto(`${site.home}hanoi.html`);
  await expectBoard(page, hanoi(64, 2n ** 63n));
  await page.getByRole("switch").first().click();
  await expect(page.locator(".anystep")).toHaveAttribute("data-shade", "dark");
  await page.goto(`${site.home}props.html`);
  await page.waitForFunction(() => window.show);
  await expectPropsToWork(page);
  site.close();
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("reveal.js, whose swipes and arrow keys turn the slide", async ({ page }, info) => {
    const library = "node_modules/reveal.js/dist";
    const prepare = (root) => cpSync(library, join(root, library), { recursive: true });
    const site = await build(info, "reveal.js", { prepare, built: "." });
    const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
    await page.goto(site.home);
    await expectBoard(page, hanoi(64, 2n ** 63n));
    const thumb = await centre(part(page, "slider"));
    await touchDrag(page, thumb, { x: 1, y: thumb.y });
    await expectStep(page, 0);
    await part(page, "slider").press("ArrowRight");
    await expectStep(page, 1);
    expect(await slide()).toBe(0);
    await touchDrag(page, { x: 700, y: 10 }, { x: 300, y: 10 });
    await expect.poll(slide).toBe(1);
    site.close();
  });
});

test("importing never throws on a server", () => {
  const jsdom = `const { window } = new (await import("jsdom")).JSDOM("", { url: "https://blog.example/" });
    for (const name of Object.getOwnPropertyNames(window)) if (!(name in globalThis)) globalThis[name] = window[name];`;
  for (const host of ["", 'await import("lit");', jsdom]) {
    const entries = ["anystep.bundler.js", "anystep.js", "anystep.loader.js", "anystep.standalone.js"];
    const script = `${host} for (const entry of ${JSON.stringify(entries)}) await import("./dist/" + entry);
      console.log((await import("./dist/solver.js")).totalMoves({ n: 3 }));`;
    expect(execFileSync("node", ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe("7\n");
  }
});
