// The first visit, stepping by call and by hop, and what is in view on each kind of screen.
import {
  centre,
  expect,
  expectAccessible,
  expectBoard,
  expectNoSidewaysScroll,
  expectStep,
  hanoi,
  openTools,
  part,
  press,
  test,
  togglePanel,
  useTool,
} from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const panel = (page, name) => page.locator(`[data-panel=${name}]`);

async function expectInView(...locators) {
  for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.99 });
}

test("the first visit shows three disks, the idea, the tree and the code, and leads on", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open();
  await expectBoard(page, hanoi(3, 0));
  await expect(page.locator(".rule")).toContainText("recursion");
  await expectInView(part(page, "board"), button(page, "Play"), panel(page, "tree"), panel(page, "code"));
  await expect(page.getByText("585 billion years")).toBeVisible();
  await page.getByRole("link", { name: "Solve 64 disks in three hops" }).click();
  await expectInView(part(page, "board"), button(page, "Play"), panel(page, "tree"), panel(page, "code"));
  for (const step of [2n ** 63n - 1n, 2n ** 63n, 2n ** 64n - 1n]) {
    await press(page, "Forward");
    await expectStep(page, step);
    await expectBoard(page, hanoi(64, step));
  }
  await press(page, "One more");
  await expect(page).toHaveURL(/n=65&.*block=64$/);
});

test("something shows while the wasm loads", async ({ page, site }) => {
  await page.route("**/page.wasm?*", () => {});
  await page.goto(`${site.folder}index.html`, { waitUntil: "commit" });
  await expectInView(page.locator(".loading svg"), page.getByText("Loading anystep"));
});

test("stepping by call survives a reload, and blocks open into smaller ones", async ({ page, open }) => {
  await open("n=4&panels=tree,code");
  await press(page, "Step by call");
  for (let presses = 0; presses < 2; presses++) await press(page, "Forward");
  await expect(page).toHaveURL(/by=call&event=2$/);
  await page.reload();
  await expect(part(page, "caption")).toHaveText("Call: 3 disks · A → B");
  await expect(page.locator("[data-panel=tree] [data-state=open]")).toHaveCount(2);
  await press(page, "Step by call");
  await useTool(page, "Blocks");
  await press(page, "Smaller blocks");
  await press(page, "Forward");
  await expect(part(page, "caption")).toHaveText("Up to move 3 of 15: 2 disks as one, A → C");
  await openTools(page);
  await expectAccessible(page);
});

test("any panels are seen with the board", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open("n=6&step=21&panels=calls");
  for (const name of ["Code", "Bits", "Map"]) await togglePanel(page, name);
  await press(page, "Panels");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page).toHaveURL(/panels=code,calls,bits,map/);
  await expectInView(part(page, "board"), ...["calls", "code", "bits", "map"].map((name) => panel(page, name)));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  for (const lang of ["en", "zh-Hans", "zh-Hant"]) {
    test(`the first visit has its controls in view: ${lang}`, async ({ page, open }) => {
      await open(`lang=${lang}`);
      await expectInView(
        part(page, "board"),
        part(page, "slider"),
        page.locator(".play"),
        page.locator(".opener").last(),
      );
      await expectNoSidewaysScroll(page);
    });
  }

  test("Play is in view with the tree of 64 disks", async ({ page, open }) => {
    await open("n=64&step=1e19&panels=tree,code");
    await expectInView(part(page, "board"), part(page, "slider"), button(page, "Play"));
  });

  test("the board and Play stay in sight while a panel is read", async ({ page, open }) => {
    await open("n=5&step=13&panels=tree,code,calls,map");
    await panel(page, "map").evaluate((map) => map.scrollIntoView({ block: "end" }));
    await expectInView(part(page, "board"), button(page, "Play"), panel(page, "map"));
    const { x, y } = await centre(button(page, "Forward one move"));
    await page.touchscreen.tap(x, y);
    await expectBoard(page, hanoi(5, 14));
    await expectInView(panel(page, "map"));
  });

  test("on its side it shows the board, Play and a panel together", async ({ page, open }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await open();
    await expectInView(part(page, "board"), part(page, "slider"), button(page, "Play"));
    await expect(panel(page, "code")).toBeInViewport({ ratio: 0.5 });
    await expectNoSidewaysScroll(page);
  });
});

test("forced colours keep the slider's track, the current part and what is switched on", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("n=3&step=2");
  const background = (locator) => locator.evaluate((node) => getComputedStyle(node).backgroundColor);
  expect(await background(page.locator(".part[aria-current]"))).not.toBe(
    await background(page.locator(".part").last()),
  );
  await press(page, "Panels");
  expect(await background(page.locator("[aria-pressed=true]"))).not.toBe(await background(button(page, "Map")));
  const { x, y, width, height } = await part(page, "slider").boundingBox();
  const strip = (top) => page.screenshot({ clip: { x: x + width - 60, y: top, width: 40, height: 6 } });
  expect(await strip(y + height / 2 - 3)).not.toEqual(await strip(y + height - 8));

  await togglePanel(page, "Tree");
  const canvas = await background(page.locator(".anystep"));
  await expect(page.locator(".tree .fill-highlight").first()).toHaveCSS("fill", canvas);
});
