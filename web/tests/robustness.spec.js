import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { stateAt } from "../../dist/solver.js";
import { expect, expectBoard, expectStep, part, press, saved, test } from "./fixtures.js";
import { spy } from "./spy.js";

const MARKUP = '"><img src=x onerror=alert(1)>';

/** Runs in the page. Ends paused on a puzzle small enough to be drawn whole, and returns it with the step. */
async function actAtRandom([seed, count]) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];
  const element = document.querySelector("any-step");
  const any = (selector) => pick([...element.shadowRoot.querySelectorAll(selector)]);
  const set =
    (name, ...values) =>
    () =>
      element.setAttribute(name, pick(values));
  const send = (target, event) => target?.dispatchEvent(event);
  const type = (field, value) =>
    field && ["input", "change"].map((name) => send(Object.assign(field, { value }), new Event(name)));
  const keys = [
    "ArrowLeft",
    "ArrowRight",
    "Home",
    "End",
    " ",
    "Enter",
    "Escape",
    "+",
    "-",
    "a",
    "b",
    "c",
    "h",
    "PageUp",
  ];
  const actions = [
    set(
      "puzzle",
      "hanoi",
      "hanoi",
      "hanoi-adjacent",
      "hanoi-cyclic",
      "hanoi-multipeg",
      "hanoi-any",
      "stones",
      "stones-shortest",
      "stones-tait",
      "x",
    ),
    set("n", 0, 1, 2, 3, 4, 5, 7, 12, 30, 64, 100, 101, 700, -1),
    set("mode", "watch", "watch", "try"),
    set("lang", "en", "zh-CN", "zh-TW"),
    set("panels", "", "calls,code", "bits,map,pegs"),
    set("range", "", "", "", "1..1", "2..end", "9..1"),
    set("step", "", "", "end", "3"),
    set("speed", 0.5, 20, "2^50"),
    () => element.toggleAttribute("loop"),
    () => Object.assign(element, { step: pick([below(9), below(1e9), "end", "end-1", "2^63", "x"]) }),
    () => element[pick(["play", "pause"])](),
    () => Object.assign(element.style, { width: `${pick([0, 280, 360, 700, 1200])}px` }),
    () => send(any(".board, .spot, input, button"), new KeyboardEvent("keydown", { key: pick(keys), bubbles: true })),
    () =>
      send(any(".spot, .board"), new MouseEvent("click", { bubbles: true, clientX: below(700), clientY: below(300) })),
    () => send(any("button, [data-point]"), new PointerEvent("pointerover", { bubbles: true })),
    () => send(any("[part=slider]"), new PointerEvent(pick(["pointerdown", "pointerup"]))),
    () => type(any("[part=slider]"), below(1000) / pick([1, 100])),
    () => type(any("select, input:not([part=slider])"), pick(["0", "2", "1e3", "", "?"])),
    ...Array(6).fill(() => any("button:not(.field *)")?.click()),
    async () => {
      element.remove();
      await null;
      document.body.append(element);
      await element.load();
    },
  ];
  for (let done = 0; done < count; done++) {
    await pick(actions)();
    for (let turn = 0; turn < 4; turn++) await null;
    if (done % 25 === 0) await new Promise(requestAnimationFrame);
  }
  send(any("[part=slider]"), new PointerEvent("pointerup"));
  element.style.width = "";
  const isDrawable = (n) => element.total && n <= 100 && !element.shadowRoot.querySelector(".error");
  if (!isDrawable(element.getAttribute("n"))) {
    for (const [name, value] of Object.entries({ puzzle: "hanoi", n: 64, range: "", step: below(1e9) }))
      element.setAttribute(name, value);
  }
  element.play();
  element.pause();
  await new Promise(requestAnimationFrame);
  send(any(".anystep"), new PointerEvent("pointerleave"));
  return [{ puzzle: element.getAttribute("puzzle"), n: element.getAttribute("n") }, element.step];
}

test("10,000 random actions leave a board equal to the solver's state", async ({ page, blog }) => {
  test.setTimeout(400_000);
  await blog('<any-step puzzle="hanoi" n="5"></any-step>');
  await expectStep(page, 0);
  for (let seed = 1; seed <= 40; seed++) {
    const [spec, step] = await page.evaluate(actAtRandom, [seed * 7919, 250]);
    await expectBoard(page, stateAt(spec, step));
  }
});

test("wasm memory levels off over 1,000 mounts", async ({ page, blog }) => {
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
  const names = "puzzle n to pegs start goal step range autoplay loop speed panels mode lang theme".split(" ");
  const injected = page.locator('img[src="x"]');
  for (const name of names) {
    await open(`${name}=${encodeURIComponent(MARKUP)}`);
    await expect(part(page, "error")).toContainText('"><img');
    await expect(injected).toHaveCount(0);
  }
  await press(page, "Share");
  await page.getByLabel("Files are at").fill(MARKUP);
  const snippets = await page.locator(".snippet textarea").evaluateAll((boxes) => boxes.map((box) => box.value));
  expect(snippets.join() + (await saved(page, "SVG")).bytes).not.toContain("<img");

  await open("view=judge");
  await page.locator("#judge-input").fill("1 3 2");
  await page.locator("#judge-output").fill(MARKUP);
  await expect(page.locator(".quoted").first()).toHaveText(MARKUP);
  await expect(injected).toHaveCount(0);

  await blog(names.map((name) => `<any-step ${name}='${MARKUP}'></any-step>`).join(""));
  await page.locator("any-step").evaluateAll((all) => Promise.all(all.map((element) => element.load())));
  await expect(part(page, "error")).toHaveCount(names.length);
  await expect(injected).toHaveCount(0);
});

test("the widget keeps to its download budget", () => {
  const size = (...names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`), { level: 9 }).length, 0);
  expect(size("anystep.js")).toBeLessThanOrEqual(4000);
  expect(size("anystep.js", "anystep.runtime.js", "anystep.wasm")).toBeLessThanOrEqual(130_000);
});
