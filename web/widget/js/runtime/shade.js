// Whether a player stands on a dark ground.

/** Text that is lighter than this could not be read on a light ground, whatever the styles say of that. */
const PALE_TEXT = 0.75;

/**
 * A computed colour, in whichever notation the browser gives it. Both results are from 0 to 1.
 * @param {string} color
 */
function read(color) {
  const numbers = color.match(/(?<![a-z\d])[\d.]+/g) ?? [];
  const [first = 0, second = 0, third = 0, alpha = 1] = numbers.map(Number);
  const luma = 0.3 * first + 0.6 * second + 0.1 * third;
  if (color.startsWith("rgb")) return { lightness: luma / 255, alpha };
  if (color.startsWith("color")) return { lightness: luma, alpha };
  // The others begin with a lightness: up to 1 in oklab and oklch, and up to 100 in lab and lch.
  return { lightness: color.startsWith("ok") ? first : first / 100, alpha };
}

/**
 * It goes by the nearest background. Where that is a picture, or may be painted by something else, the text tells.
 * @param {Element[]} layers The player's element, and then its ancestors.
 * @param {boolean} prefersDark
 */
export function isDark(layers, prefersDark) {
  const { color, colorScheme } = getComputedStyle(layers[0]);
  const text = read(color).lightness;
  for (const layer of layers) {
    const { backgroundColor, backgroundImage } = getComputedStyle(layer);
    const { lightness, alpha } = read(backgroundColor);
    const isPage = layer.matches("html, body");
    if (alpha > 0.5) return lightness < 0.5 || ((isPage || backgroundImage !== "none") && text > PALE_TEXT);
    if (backgroundImage !== "none") return text > 0.5;
  }
  const isDarkScheme = colorScheme.includes("dark") && (prefersDark || !colorScheme.includes("light"));
  return isDarkScheme || text > PALE_TEXT;
}
