// The runtimes of a page: the whole one, or a lighter one for as long as no element asks for a panel.

/** @typedef {import("./runtime/players.js").Runtime} Runtime */
/** @typedef {(needsPanels: boolean) => Runtime | Promise<Runtime>} FetchRuntime */

/** The event with which anystep.standalone.js hands its runtime to whoever added it to the page. */
export const RUNTIME_OFFERED = "anystep-runtime";

/**
 * The exercises come with the panels.
 * @param {Element} element
 */
export const asksForPanels = (element) =>
  !/^\s*(none)?\s*$/i.test(element.getAttribute("panels") ?? "") ||
  /write|predict/i.test(element.getAttribute("mode")?.normalize("NFKC") ?? "");

/** It fires `load` whenever it has gained a runtime. */
export class Runtimes extends EventTarget {
  #fetchRuntime;
  /** @type {Runtime | undefined} */
  #best;
  /** @type {{ whole?: Promise<void>, light?: Promise<void> }} */
  #downloads = {};

  /** @param {FetchRuntime} fetchRuntime */
  constructor(fetchRuntime) {
    super();
    this.#fetchRuntime = fetchRuntime;
  }

  /**
   * A runtime that has loaded and can show the element.
   * @param {Element} element
   */
  readyFor(element) {
    return this.#best?.hasPanels || !asksForPanels(element) ? this.#best : undefined;
  }

  /**
   * A post with one panel anywhere gets the whole runtime at once, and so downloads only one.
   * @param {Element} element
   * @returns {Promise<void>}
   */
  async loadFor(element) {
    if (this.readyFor(element)) return;
    const needsPanels = [element, ...document.querySelectorAll("any-step")].some(asksForPanels);
    const downloads = this.#downloads;
    const kind = needsPanels || downloads.whole ? "whole" : "light";
    // One that has ended is forgotten, so that after a failure the next call tries again.
    downloads[kind] ??= this.#fetch(needsPanels).finally(() => delete downloads[kind]);
    await downloads[kind];
    // Its attributes may have changed meanwhile.
    await this.loadFor(element);
  }

  /** @param {boolean} needsPanels */
  async #fetch(needsPanels) {
    try {
      const fetched = this.#fetchRuntime(needsPanels);
      const runtime = "then" in fetched ? await fetched : fetched;
      if (!this.#best?.hasPanels) this.#best = runtime;
      this.dispatchEvent(new Event("load"));
    } catch (cause) {
      const needs =
        /** @type {Error} */ (cause).name === "CompileError"
          ? "A CSP must allow 'wasm-unsafe-eval'."
          : "It could not fetch its files from beside its script. Only anystep.standalone.js can be inlined.";
      console.error(`anystep: the player could not start. ${needs}`, cause);
      throw cause;
    }
  }
}
