// What an element says when its player cannot be loaded.
import { FAILURE_WORDS } from "#glue/facts.js";

/** @param {Element} element */
function wordsFor(element) {
  try {
    const tag = element.closest("[lang]")?.getAttribute("lang") || navigator.language;
    const { language, script } = new Intl.Locale(tag).maximize();
    return FAILURE_WORDS.find(({ tag }) => tag === language || tag === `${language}-${script}`);
  } catch {
    // The page's tag is malformed.
  }
}

/**
 * @param {Element} element
 * @param {() => void} tryAgain
 */
export function failureNotice(element, tryAgain) {
  const { message, retry } = wordsFor(element) ?? FAILURE_WORDS[0];
  const notice = document.createElement("p");
  const button = document.createElement("button");
  notice.setAttribute("part", "error");
  notice.setAttribute("role", "alert");
  notice.append(message, " ", button);
  button.append(retry);
  button.onclick = tryAgain;
  return notice;
}
