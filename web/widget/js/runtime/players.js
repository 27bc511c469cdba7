// The players that one wasm file runs.
import { watchScreen } from "../screen.js";
import { styleSheet } from "../sheet.js";
import { readHost, watchHost } from "./host.js";

/** @typedef {import("../element.js").Seat} Seat */
/** @typedef {typeof import("#glue/anystep_light.js").mount} Mount */

/** Lends players to elements. Yew never frees a player, so each is used again. */
export class Runtime {
  /** @type {Player[]} */
  spare = [];

  /** @param {{ mount: Mount, css: string, hasPanels: boolean }} parts */
  constructor({ mount, css, hasPanels }) {
    this.mount = mount;
    this.sheet = styleSheet(css);
    this.hasPanels = hasPanels;
  }

  /**
   * @param {Seat} seat
   * @param {Player} [replaced] Another runtime's player, whose reader goes on in the new one.
   */
  lend(seat, replaced) {
    const choices = replaced?.update().choices();
    replaced?.giveBack();
    const player = this.spare.pop() ?? new Player(this);
    player.open(seat, choices);
    return player;
  }
}

export class Player {
  #root = document.createElement("div");
  #app;
  /** @type {Seat | undefined} */
  #seat;
  /** @type {AbortController | undefined} */
  #watch;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.runtime = runtime;
    this.#app = runtime.mount(this.#root, () => this.#reportStep());
  }

  /**
   * @param {Seat} seat
   * @param {string} [choices]
   */
  open(seat, choices) {
    const { element, shadow, slot, unread, pending } = seat;
    this.#seat = seat;
    shadow.adoptedStyleSheets = [shadow.adoptedStyleSheets[0], this.runtime.sheet];
    slot.replaceWith(this.#root);
    this.watchHost();
    unread.clear();
    this.#app.open(element);
    if (choices === undefined) return;
    this.#app.resume(element, choices);
    pending.step = undefined;
  }

  /** Follows the page around the element. Call it again when the element has moved. */
  watchHost() {
    const element = this.#seat?.element;
    if (!element) return;
    this.#watch?.abort();
    this.#watch = new AbortController();
    const { signal } = this.#watch;
    let isHidden = true;
    const followHost = () => {
      if (!element.isConnected) return;
      const { languages, isDark, reducesMotion } = readHost(element);
      this.#app.setSurroundings(languages, isDark, reducesMotion, isHidden);
    };
    /** @param {boolean} isVisible */
    const followScreen = (isVisible) => {
      isHidden = !isVisible;
      followHost();
    };
    watchScreen(element, "0px", followScreen, signal);
    watchHost(element, followHost, signal);
    followHost();
  }

  /** The app, once it has taken all that the element has been asked. */
  update() {
    const app = this.#app;
    const seat = this.#seat;
    if (!seat) return app;
    if (seat.unread.size) app.configure(seat.element, [...seat.unread]);
    seat.unread.clear();
    const { step, isPlaying, isRestoring } = seat.pending;
    seat.pending = {};
    if (step !== undefined) app.seek(step);
    if (isRestoring) app.treatStepAsKnown();
    if (isPlaying !== undefined) app.setPlaying(isPlaying);
    return app;
  }

  /** Leaves the seat with what its next player should go on doing. */
  giveBack() {
    const seat = this.#seat;
    if (!seat) return;
    const app = this.update();
    seat.pending = { step: app.step(), isPlaying: app.isPlaying(), isRestoring: true };
    this.#root.replaceWith(seat.slot);
    this.#seat = undefined;
    this.#watch?.abort();
    app.setPlaying(false);
    const isHidden = true;
    app.setSurroundings([], false, false, isHidden);
    this.runtime.spare.push(this);
  }

  #reportStep() {
    const detail = { step: this.#app.step() ?? "" };
    this.#seat?.element.dispatchEvent(new CustomEvent("stepchange", { bubbles: true, composed: true, detail }));
  }
}
