// anystep judge against a textbook program.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { duration, race } from "./stats.js";

/** Python can read a child's peak memory, in KiB on Linux, where Node cannot. */
const PEAK =
  "import os, sys; sys.stderr.write(str(os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], {}), 0)[2].ru_maxrss))";

/** @returns {AsyncGenerator<import("./stats.js").Row>} */
export async function* commandRows() {
  const folder = mkdtempSync(join(tmpdir(), "anystep-"));
  const input = join(folder, "in");
  /** @type {(output: string, program: string, ...words: string[]) => { millis: number, said: string }} */
  const run = (output, program, ...words) => {
    const files = [openSync(input, "r"), openSync(join(folder, output), "w")];
    const start = performance.now();
    const { stderr } = spawnSync(program, words, { stdio: [...files, "pipe"] });
    const millis = performance.now() - start;
    files.forEach(closeSync);
    return { millis, said: String(stderr) };
  };
  for (const [format, count] of Object.entries({ hdu2511: 1_000_000, hdu2184: 100_000 })) {
    let seed = 1n;
    const line = () => {
      seed = BigInt.asUintN(64, seed * 6364136223846793005n + 1442695040888963407n);
      return `62 ${seed >> 2n || 1n}\n`;
    };
    writeFileSync(input, `${count}\n${Array.from({ length: count }, line).join("")}`);
    const [ours, textbook] = await race(7, [
      () => run("ours", "target/release/anystep", "judge", format).millis,
      () => run("textbook", "target/release/examples/textbook", format).millis,
    ]);
    if (!readFileSync(join(folder, "ours")).equals(readFileSync(join(folder, "textbook"))))
      throw new Error("the outputs differ");
    const peak =
      Number(run("ours", "python3", "-S", "-c", PEAK, "target/release/anystep", "judge", format).said) * 1024;
    const what = `\`anystep judge ${format}\`, ${count.toLocaleString("en")} cases, n = 62`;
    const faster = `${(textbook / ours).toFixed(1)}× faster (${duration(ours)} to ${duration(textbook)})`;
    yield [what, "a textbook descent in Rust that prints line by line", faster, "at least 5× faster"];
    yield [
      "Its peak memory",
      "the input's size",
      `${((peak - statSync(input).size) / 1e6).toFixed(1)} MB more`,
      "at most 20 MB more",
    ];
  }
  rmSync(folder, { recursive: true });
}
