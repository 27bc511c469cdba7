// A browser's page translation puts <font> elements in place of text nodes. Yew goes on writing to the old nodes, and
// fails if it has to remove one. So each goes back beside its translation, empty, until Yew has new words for it.

/** @param {Node} root */
export function surviveTranslation(root) {
  /** @type {WeakMap<Node, Element>} */
  const translations = new WeakMap();

  /** @param {Node} text */
  function dropTranslation(text) {
    translations.get(text)?.remove();
    translations.delete(text);
  }

  /**
   * @param {MutationRecord} record
   * @param {Text} text
   * @param {Set<Node>} added
   */
  function takeBack(record, text, added) {
    const neighbours = [...record.addedNodes, record.previousSibling, record.nextSibling];
    const font = neighbours.find((node) => node instanceof HTMLFontElement && added.has(node));
    if (!(font instanceof HTMLFontElement)) return;
    added.delete(font);
    translations.set(text, font);
    text.data = "";
    font.before(text);
  }

  const observer = new MutationObserver((records) => {
    const added = new Set(records.flatMap((record) => [...record.addedNodes]));
    for (const record of records) {
      if (record.type === "characterData") dropTranslation(record.target);
      for (const node of record.removedNodes) {
        if (!(node instanceof Text) || node.isConnected) continue;
        if (translations.has(node)) dropTranslation(node);
        else if (!node.parentNode) takeBack(record, node, added);
      }
    }
    // The observer must not react to its own changes.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}
