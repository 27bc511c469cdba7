import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, createServer } from "vite";
import { expect, expectBoard, hanoi, test } from "./fixtures.js";
import { serve } from "./server.js";

test("installed from its tarball, it answers in Node, has types, and shows a player under Vite", async ({ page }) => {
  const root = mkdtempSync(join(tmpdir(), "anystep-"));
  const run = (program, ...words) => execFileSync(program, words, { cwd: root, encoding: "utf8" }).trim();
  const files = {
    "package.json": '{ "type": "module" }',
    "index.html":
      '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.ts"></script><any-step n="3"></any-step>',
    "main.ts": `import "anystep";
      import { stateAt, stepOf } from "anystep/solver";
      const pegs: number[][] = stateAt({ puzzle: "hanoi", n: 3 }, 5n).pegs;
      document.querySelector("any-step")!.step = stepOf({ n: 3 }, { pegs }) ?? "0";`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  run("npm", "install", "--offline", `./${run("npm", "pack", "--silent", resolve("dist"))}`);

  const query = 'import "anystep"; import { totalMoves } from "anystep/solver"; console.log(totalMoves({ n: 64 }))';
  expect(run("node", "--input-type=module", "-e", query)).toBe("18446744073709551615");
  run(
    resolve("node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "main.ts",
  );

  await build({ root, logLevel: "error" });
  const built = await serve({ "/": join(root, "dist") });
  const live = await (await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } })).listen();
  for (const address of [built.origin, live.resolvedUrls.local[0]]) {
    await page.goto(address);
    await expectBoard(page, hanoi(3, 5));
  }
  await page.goto("about:blank");
  built.close();
  await live.close();
  rmSync(root, { recursive: true });
});
