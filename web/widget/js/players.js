// The players of a page, which share one runtime.

/** @typedef {import("./runtime.js").Runtime} Runtime */
/** @typedef {{ root: HTMLElement, app: InstanceType<Runtime["Mounted"]>, sheet: CSSStyleSheet, owner?: HTMLElement }} Player */

/** @param {string} css */
export function styleSheet(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Loads the runtime once, and lends players to elements. Yew never frees a player, so each is used again. */
export class Players {
  #fetchRuntime;
  /** @type {Promise<void> | undefined} */
  #loading;
  /** @type {{ Mounted: Runtime["Mounted"], sheet: CSSStyleSheet } | undefined} */
  #runtime;
  /** @type {Player[]} */
  #spare = [];

  /** @param {() => Promise<Runtime>} fetchRuntime */
  constructor(fetchRuntime) {
    this.#fetchRuntime = fetchRuntime;
  }

  get isLoaded() {
    return !!this.#runtime;
  }

  load() {
    this.#loading ??= this.#fetchRuntime().then(
      ({ Mounted, css }) => {
        this.#runtime = { Mounted, sheet: styleSheet(css) };
      },
      (cause) => {
        const needs = "It needs WebAssembly, its own files, and 'wasm-unsafe-eval' under a Content-Security-Policy.";
        console.error(`anystep: the player could not start. ${needs}`, cause);
        throw cause;
      },
    );
    return this.#loading;
  }

  /**
   * A player that sends its events to `owner`, or nothing until the runtime has loaded.
   * @param {HTMLElement} owner
   */
  borrow(owner) {
    const player = this.#spare.pop() ?? this.#create();
    if (player) player.owner = owner;
    return player;
  }

  /** @param {Player} player */
  giveBack(player) {
    player.owner = undefined;
    player.app.setPlaying(false);
    const isHidden = true;
    player.app.setSurroundings([], false, false, isHidden);
    this.#spare.push(player);
  }

  #create() {
    if (!this.#runtime) return undefined;
    const root = document.createElement("div");
    const app = new this.#runtime.Mounted(root, () => {
      const detail = { step: app.step() ?? "" };
      player.owner?.dispatchEvent(new CustomEvent("stepchange", { bubbles: true, composed: true, detail }));
    });
    /** @type {Player} */
    const player = { root, app, sheet: this.#runtime.sheet };
    return player;
  }
}
