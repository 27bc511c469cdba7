// The players that one wasm file runs.
import { watchScreen } from "../screen.js";
import { styleSheet } from "../sheet.js";
import { keepAttempt, takeKeptAttempt } from "./attempts.js";
import { readHost, watchHost } from "./host.js";

/** @typedef {import("../element.js").Seat} Seat */
/** @typedef {typeof import("#glue/anystep_light.js").mount} Mount */

/** Lends players to elements. Yew never frees a player, so each is used again. */
export class Runtime {
  /** @type {Player[]} */
  spare = [];
  /**
   * It is told a player's options whenever the reader's work on an exercise has changed them.
   * @type {((choices: string) => void) | undefined}
   */
  onwork;

  /** @param {{ mount: Mount, css: string, hasPanels: boolean }} parts */
  constructor({ mount, css, hasPanels }) {
    this.mount = mount;
    this.css = css;
    this.hasPanels = hasPanels;
  }

  /**
   * @param {Seat} seat
   * @param {Player} [replaced] Another runtime's player, whose reader goes on in the new one.
   */
  lend(seat, replaced) {
    replaced?.giveBack();
    const player = this.spare.pop() ?? new Player(this);
    player.open(seat);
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
    this.#app = runtime.mount(this.#root, {
      stepChanged: () => this.#fire("stepchange", { step: this.#app.step() ?? "" }),
      workChanged: (/** @type {string} */ choices) => runtime.onwork?.(choices),
      /** @type {(mode: string, mistakes: number, hints: number) => void} */
      solved: (mode, mistakes, hints) => this.#fire("solved", { mode, mistakes, hints }),
    });
  }

  /** @param {Seat} seat */
  open(seat) {
    const { element, slot, unread, pending, choices } = seat;
    this.#seat = seat;
    slot.replaceWith(this.#root);
    this.followElement();
    this.#app.open(element);
    const kept = choices ? null : takeKeptAttempt(element);
    if (choices) this.#app.resume(element, choices, [...unread]);
    if (kept) this.#app.resume(element, kept, []);
    this.#app.treatStepAsKnown();
    unread.clear();
    if (pending.isRestoring) pending.step = undefined;
  }

  /** Fits into the page around the element. Call it again when the element has moved. */
  followElement() {
    if (!this.#seat) return;
    const { element, shadow } = this.#seat;
    shadow.adoptedStyleSheets = [shadow.adoptedStyleSheets[0], styleSheet(element, this.runtime.css)];
    // Otherwise reveal.js takes a drag for a swipe to the next slide.
    if (element.closest(".reveal")) element.setAttribute("data-prevent-swipe", "");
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
    // A phone may close a hidden page without a further event.
    const keep = () => keepAttempt(element, this.#app.choices());
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, keep, { signal });
  }

  /** The app, once it has taken all that the element has been asked. */
  update() {
    const app = this.#app;
    const seat = this.#seat;
    if (!seat) return app;
    if (seat.unread.size) app.configure(seat.element, [...seat.unread]);
    seat.unread.clear();
    const { step, isPlaying } = seat.pending;
    seat.pending = {};
    if (step !== undefined) app.seek(step);
    if (isPlaying !== undefined) app.setPlaying(isPlaying);
    return app;
  }

  /** Leaves the seat with what its next player should go on doing. */
  giveBack() {
    const seat = this.#seat;
    if (!seat) return;
    const app = this.update();
    seat.pending = { step: app.step(), isPlaying: app.isPlaying(), isRestoring: true };
    seat.choices = app.choices();
    this.#root.replaceWith(seat.slot);
    this.#seat = undefined;
    this.#watch?.abort();
    app.close();
    this.runtime.spare.push(this);
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #fire(type, detail) {
    this.#seat?.element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }
}
