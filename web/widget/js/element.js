// The <any-step> element: all that a post needs before a player has loaded.
import { OPTIONS, PUZZLE_OPTIONS } from "#glue/facts.js";
import frameCss from "./frame.css";
import { followStepLink } from "./links.js";
import { reserveRoom } from "./room.js";
import { asksForPanels, Runtimes } from "./runtimes.js";
import { watchScreen } from "./screen.js";
import { styleSheet } from "./sheet.js";

/** A player loads when it is this near the screen. */
const NEAR = "400px";
/** mdBook prints this page as soon as it has loaded. */
const PRINT_PAGE = /\/print(\.html)?$/;

/**
 * What to do once there is a player. `isRestoring` means that it is only what the element's last player was doing.
 * @typedef {{ step?: string, isPlaying?: boolean, isRestoring?: boolean }} Pending
 */

/**
 * An element's place for a player.
 * @typedef {object} Seat
 * @property {HTMLElement} element
 * @property {ShadowRoot} shadow
 * @property {HTMLSlotElement} slot It shows the author's content while there is no player.
 * @property {Set<string>} unread The attributes that have been set since the player last read them.
 * @property {Pending} pending
 * @property {string} [choices] What the reader had chosen in the element's last player.
 */

/** @param {import("./runtimes.js").FetchRuntime} fetchRuntime */
export function defineElement(fetchRuntime) {
  if (!globalThis.customElements || customElements.get("any-step")) return;

  const frameSheet = styleSheet(frameCss);
  const runtimes = new Runtimes(fetchRuntime);

  class AnyStep extends HTMLElement {
    static observedAttributes = OPTIONS;

    #frame = document.createElement("div");
    /** @type {Seat} */
    #seat = {
      element: this,
      shadow: this.attachShadow({ mode: "open" }),
      slot: document.createElement("slot"),
      unread: new Set(),
      pending: {},
    };
    /** @type {import("./runtime/players.js").Player | undefined} */
    #player;
    /** @type {AbortController | undefined} */
    #connection;

    constructor() {
      super();
      const { shadow, slot } = this.#seat;
      shadow.adoptedStyleSheets = [frameSheet];
      this.#frame.className = "frame";
      this.#frame.append(slot);
      shadow.append(this.#frame);
    }

    connectedCallback() {
      // A script may have set `step` before this one arrived, which hides the accessor.
      const early = Object.getOwnPropertyDescriptor(this, "step");
      if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;

      reserveRoom(this.#frame, this);
      this.#player?.watchHost();
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      watchScreen(this, NEAR, (isNear) => isNear && this.#start(), signal);
      addEventListener("beforeprint", () => this.#start(), { signal });
      if (PRINT_PAGE.test(location.pathname)) this.#start();
    }

    disconnectedCallback() {
      this.#connection?.abort();
      // An element that is only being moved is back before this runs.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#player?.giveBack();
        this.#player = undefined;
      });
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      reserveRoom(this.#frame, this);
      const { pending, unread } = this.#seat;
      const outdatesOldStep = name === "range" || PUZZLE_OPTIONS.includes(name);
      if (name === "step" || (outdatesOldStep && pending.isRestoring)) pending.step = undefined;
      // Attributes set together are read together, so that no passing mix of them is refused.
      unread.add(name);
      // The player may now need the runtime with panels.
      queueMicrotask(() => this.#player && this.#start());
    }

    async load() {
      const loading = runtimes.loadFor(this);
      // Printing cannot wait even for a promise that has settled.
      this.#currentApp();
      await loading;
      this.#currentApp();
    }

    get step() {
      const app = this.#currentApp();
      if (app) return app.step() ?? "";
      const asked = this.#seat.pending.step ?? this.getAttribute("step") ?? "0";
      return /^\d+$/.test(asked) ? asked : "";
    }

    /** @param {string | bigint | number} step */
    set step(step) {
      if (typeof step === "number" && Math.abs(step) > Number.MAX_SAFE_INTEGER) {
        const message = "A step above 2^53 − 1 has lost digits as a number. Pass a string or a BigInt.";
        throw Object.assign(new RangeError(message), { code: "unsafe-number" });
      }
      this.#request({ step: String(step), isRestoring: false });
    }

    get total() {
      return this.#currentApp()?.total() ?? "";
    }

    play() {
      this.#request({ isPlaying: true });
    }

    pause() {
      this.#request({ isPlaying: false });
    }

    #start() {
      // A failure has been written to the console already.
      this.load().catch(() => {});
    }

    /** @param {Pending} wish */
    #request(wish) {
      Object.assign(this.#seat.pending, wish);
      this.#currentApp();
    }

    /** The player's app, brought up to date, if the wasm has loaded. */
    #currentApp() {
      const runtime = this.isConnected && runtimes.readyFor(this);
      const serves = this.#player && (this.#player.runtime.hasPanels || !asksForPanels(this));
      if (runtime && !serves) this.#player = runtime.lend(this.#seat, this.#player);
      return this.#player?.update();
    }
  }

  customElements.define("any-step", AnyStep);
  document.addEventListener("click", followStepLink);
}
