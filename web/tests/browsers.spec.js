// A smoke test in the system's Firefox and WebKit, over plain WebDriver.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, hanoi, needs, readBoard, test } from "./fixtures.js";
import { freePort } from "./server.js";

const ARROW_RIGHT = "\uE014";
const { views } = JSON.parse(readFileSync("web/tests/contract.json", "utf8"));
const RIGHT_FUNCTION = "base 0; call n-1 from spare to; move from to; call n-1 spare to from";

/** Ubuntu's `firefox` only starts a snap, which geckodriver refuses. `scripts/test` installs another if it can. */
function firefox() {
  const path = needs("firefox-esr", "firefox");
  const isSnap = path.startsWith("/snap/") || /^#!.*\/snap\//s.test(readFileSync(path, "latin1"));
  test.skip(isSnap && !process.env.CI, "Firefox is a snap");
  return path;
}

const DRIVERS = {
  Firefox: (port) => ({
    command: [needs("geckodriver"), "--port", port],
    capabilities: { "moz:firefoxOptions": { binary: firefox(), args: ["-headless"] } },
  }),
  WebKit: (port) => ({
    command: [needs("xvfb-run"), "-a", needs("WebKitWebDriver"), `--port=${port}`],
    capabilities: {},
  }),
};

for (const [name, configure] of Object.entries(DRIVERS)) {
  test(`every view of the page and both scripts work in ${name}`, async ({ site }) => {
    test.slow();
    const port = await freePort();
    const { command, capabilities } = configure(String(port));
    const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
    const call = async (path, body, method = "POST") => {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: body && JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(value.message);
      return value;
    };
    try {
      await expect(() => call("/status", undefined, "GET")).toPass({ timeout: 30_000 });
      const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
      const board = '(document.querySelector("any-step")?.shadowRoot ?? document).querySelector("[part=board]")';
      const run = (script) => call(`${session}/execute/sync`, { script, args: [] });
      const drawn = () => run(`const board = ${board}; return board && (${readBoard})(board)`);
      site.pages.set("/module.html", {
        body: '<script type="module" src="cors/anystep.js"></script><any-step n="64" step="2^63"></any-step>',
      });

      for (const url of [
        `${site.folder}?n=64&step=2^63`,
        `${site.folder}embed.html?n=64&step=2^63`,
        `${site.origin}/module.html`,
      ]) {
        await call(`${session}/url`, { url });
        await expect.poll(drawn, { timeout: 30_000 }).toEqual(hanoi(64, 2n ** 63n));
        await run(`${board}.focus()`);
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: ARROW_RIGHT }));
        await call(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
        await expect.poll(drawn).toEqual(hanoi(64, 2n ** 63n + 1n));
      }

      await call(`${session}/url`, { url: `${site.folder}?n=3&theme=dark` });
      await expect.poll(drawn, { timeout: 30_000 }).toEqual(hanoi(3, 0));
      expect(await run('return getComputedStyle(document.querySelector("select")).colorScheme')).toBe("dark");
      const slider = 'document.querySelector("[part=slider]")';
      await run(`${slider}.scrollIntoView({ block: "center" })`);
      const { x, y, width } = await run(`return ${slider}.getBoundingClientRect().toJSON()`);
      for (const [share, step] of [
        [0.55, 4],
        [0.68, 5],
        [0.6, 4],
      ]) {
        const move = { type: "pointerMove", x: Math.round(x + width * share), y: Math.round(y + 15) };
        const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        await call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
        await expect.poll(drawn).toEqual(hanoi(3, step));
      }

      const textOf = (selector) => run(`return document.querySelector(${JSON.stringify(selector)})?.textContent`);
      const click = async (using, value) => {
        const [element] = Object.values(await call(`${session}/element`, { using, value }));
        await call(`${session}/element/${element}/click`, {});
      };
      const visit = async (query, selector) => {
        await call(`${session}/url`, { url: `${site.folder}?lang=en&${query}` });
        await expect.poll(() => textOf(selector), { message: query, timeout: 30_000 }).not.toBeNull();
      };
      await call(`${session}/window/rect`, { width: 1200, height: 900 });
      for (const [query, selector] of views) await visit(query, selector);

      await visit(`n=3&mode=write&program=${RIGHT_FUNCTION}`, "[part=run]");
      await click("css selector", "[part=run]");
      await expect.poll(() => textOf(".feedback")).toContain("Solved");
      await visit("n=3&step=4", "[part=slider]");
      await click("xpath", "//button[.='Share']");
      await expect.poll(() => run('return document.querySelector("dialog")?.open'), { timeout: 30_000 }).toBe(true);
      await expect.poll(drawn, { timeout: 30_000 }).toEqual(hanoi(3, 4));
      expect(await run('return getComputedStyle(document.querySelector(".presets")).display')).toBe("grid");
      await call(session, undefined, "DELETE");
    } finally {
      process.kill(-driver.pid);
    }
  });
}
