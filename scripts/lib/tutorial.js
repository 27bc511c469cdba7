// Copies the tutorial into the site, with a picture of itself in each element.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadBuildWasm } from "./glue.js";

const SOURCE = "web/tutorial";

/** @param {string} site */
export async function writeTutorial(site) {
  const { inlinePicture } = await loadBuildWasm();
  for (const name of readdirSync(SOURCE)) {
    const text = readFileSync(join(SOURCE, name), "utf8");
    writeFileSync(join(site, name), name.endsWith(".html") ? withPictures(text, inlinePicture) : text);
  }
}

/**
 * @param {string} html
 * @param {(query: string) => string} draw
 */
function withPictures(html, draw) {
  const lang = html.match(/<html lang="([^"]+)"/)?.[1];
  const filled = html.replaceAll(/<any-step [^>]*>/g, (tag) => {
    const attributes = [...tag.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
    return tag + draw(`${new URLSearchParams(attributes)}&lang=${lang}`);
  });
  if (filled === html) throw new Error("A page of the tutorial has no element to draw.");
  return filled;
}
