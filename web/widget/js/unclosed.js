// HTML ignores the slash in <any-step />, and puts all that follows inside the element. No trace of the slash is left.

/** What a post is made of. The first three may only wrap a picture of the player. */
const PROSE = `:scope > :is(:is(p, div, figure):not(:has(img, svg)),
  h1, h2, h3, h4, ul, ol, pre, table, blockquote, section, footer, figcaption, any-step)`;

/**
 * Whether the element's content seems to be the rest of a post, rather than a stand-in for the player.
 * @param {Element} element
 */
export function hasSwallowedPost(element) {
  const isLoneNote = element.childNodes.length === 1 && element.matches(":not(body, main, article) > :has(> p, > div)");
  return !element.nextSibling && !isLoneNote && !!element.querySelector(PROSE);
}
