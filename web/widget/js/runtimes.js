// The runtimes of a page: the whole one, or a lighter one for as long as no element asks for a panel.

/** @typedef {import("./runtime/players.js").Runtime} Runtime */
/** @typedef {(needsPanels: boolean) => Runtime | Promise<Runtime>} FetchRuntime */

/** The event with which anystep.standalone.js hands its runtime to whoever added it to the page. */
export const RUNTIME_OFFERED = "anystep-runtime";

/** @param {Element} element */
export const asksForPanels = (element) => !/^\s*(none)?\s*$/i.test(element.getAttribute("panels") ?? "");

export class Runtimes {
  #fetchRuntime;
  /** @type {Runtime | undefined} */
  #best;
  /** @type {Map<boolean, Promise<void>>} By whether it has panels. */
  #loading = new Map();

  /** @param {FetchRuntime} fetchRuntime */
  constructor(fetchRuntime) {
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
    const loading = this.#loading.get(true) ?? this.#loading.get(needsPanels) ?? this.#begin(needsPanels);
    await loading;
    // Its attributes may have changed meanwhile.
    await this.loadFor(element);
  }

  /** @param {boolean} needsPanels */
  #begin(needsPanels) {
    const loading = this.#fetch(needsPanels);
    this.#loading.set(needsPanels, loading);
    return loading;
  }

  /** @param {boolean} needsPanels */
  async #fetch(needsPanels) {
    try {
      const fetched = this.#fetchRuntime(needsPanels);
      const runtime = "then" in fetched ? await fetched : fetched;
      if (!this.#best?.hasPanels) this.#best = runtime;
    } catch (cause) {
      const needs = "It needs WebAssembly, its own files, and 'wasm-unsafe-eval' under a Content-Security-Policy.";
      console.error(`anystep: the player could not start. ${needs}`, cause);
      throw cause;
    }
  }
}
