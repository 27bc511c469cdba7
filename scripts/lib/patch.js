/**
 * Replaces every match in text that another tool wrote. If that tool's output has changed, the build must not go on.
 * @param {string} text
 * @param {string | RegExp} pattern A regular expression needs the `g` flag.
 * @param {string} replacement
 */
export function patch(text, pattern, replacement) {
  const patched = text.replaceAll(pattern, () => replacement);
  if (patched === text) throw new Error(`The patch ${pattern} matches nothing.`);
  return patched;
}
