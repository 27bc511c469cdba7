// anystep review against the command that prints the moves.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { duration, race } from "./stats.js";

const DISKS = 20;

/** @returns {AsyncGenerator<import("./stats.js").Row>} */
export async function* reviewRows() {
  const folder = mkdtempSync(join(tmpdir(), "anystep-"));
  /** @type {(output: string, ...words: string[]) => number} */
  const millisOf = (output, ...words) => {
    const file = openSync(join(folder, output), "w");
    const start = performance.now();
    spawnSync("target/release/anystep", words, { stdio: ["ignore", file, "inherit"] });
    const millis = performance.now() - start;
    closeSync(file);
    return millis;
  };
  const print = () => millisOf("moves", "moves", "--n", String(DISKS));
  print();
  const moves = readFileSync(join(folder, "moves"), "utf8");
  const sentences = moves.replace(/(\d+) (\w) (\w)/g, "Move disk $1 from $2 to $3");
  const lists = [
    { what: "as `anystep moves` prints them", text: moves, verdict: "right" },
    { what: "as sentences", text: sentences, verdict: "right" },
    { what: "as sentences, the last one wrong", text: sentences.replace(/C\n$/, "A\n"), verdict: "unfinished" },
  ];
  for (const { what, text, verdict } of lists) {
    const list = join(folder, "list");
    writeFileSync(list, text);
    const [reviewing, printing] = await race(7, [() => millisOf("review", "review", "--json", list), print]);
    const found = JSON.parse(readFileSync(join(folder, "review"), "utf8"));
    if (found.verdict !== verdict || found.n !== DISKS) throw new Error(`the list is called ${found.verdict}`);
    yield [
      `\`anystep review\`, 1,048,575 moves ${what}`,
      `\`anystep moves --n ${DISKS}\``,
      `${(reviewing / printing).toFixed(1)}× as long (${duration(reviewing)} to ${duration(printing)})`,
      "under 10× as long",
    ];
  }
  rmSync(folder, { recursive: true });
}
