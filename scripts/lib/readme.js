// Makes the package's README from the reference page.
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";

const LINK_TO_FILE = /!?\[([^\]]*)\]\((?!#|https?:)([^)#]+)[^)]*\)/g;

/**
 * The other pages are not in the package, so a link to one becomes its name.
 * @param {string} site
 */
export function writeReadme(site) {
  const readme = readFileSync("docs/api.md", "utf8").replaceAll(
    LINK_TO_FILE,
    (_, text, file) => `${text} (\`${posix.join("docs", file)}\` in the repository)`,
  );
  writeFileSync(join(site, "README.md"), readme);
}
