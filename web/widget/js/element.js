// The <any-step> element: all that a post needs before a player has loaded.
import { OPTIONS, PUZZLE_OPTIONS } from "#glue/facts.js";
import { failureNotice } from "./failure.js";
import frameCss from "./frame.css";
import { followStepLink } from "./links.js";
import { prepareForPrint } from "./print.js";
import { defineProperties, takeEarlyProperties, toAttribute } from "./properties.js";
import { keepPictureRoom, reserveRoom } from "./room.js";
import { asksForPanels, Runtimes } from "./runtimes.js";
import { watchScreen } from "./screen.js";
import { styleSheet } from "./sheet.js";
import { hasSwallowedPost } from "./unclosed.js";

/** A player loads when it is this near the screen. */
const NEAR = "400px";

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
  // A server may have stand-ins for some of a browser, but has no use for these two.
  const isBrowser = globalThis.document?.adoptedStyleSheets && globalThis.IntersectionObserver;
  if (!isBrowser || customElements.get("any-step")) return;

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
    /** @type {HTMLElement | undefined} */
    #failure;
    /** Whether a property is writing its attribute. */
    #isReflecting = false;
    /** @type {string | null | undefined} What the `step` attribute was before the property wrote it, if it has. */
    #givenStep;

    static {
      defineProperties(AnyStep.prototype, (element, name, text) => element.#reflect(name, text));
    }

    constructor() {
      super();
      const { shadow, slot } = this.#seat;
      const column = document.createElement("div");
      column.className = "column";
      this.#frame.className = "frame";
      this.#frame.append(slot);
      column.append(this.#frame);
      shadow.append(column);
    }

    connectedCallback() {
      // A document without a window shows nothing, and can have no sheet.
      if (!this.ownerDocument.defaultView) return;
      this.#seat.shadow.adoptedStyleSheets = [styleSheet(this, frameCss)];
      takeEarlyProperties(this);
      reserveRoom(this.#frame, this);
      if (!this.#player) keepPictureRoom(this.#frame, this);
      this.#player?.followElement();
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      watchScreen(this, NEAR, (isNear) => isNear && this.#start(), signal);
      prepareForPrint(this, runtimes, () => this.#start(), signal);

      const recover = () => this.#failure && this.#start();
      addEventListener("online", recover, { signal });
      runtimes.addEventListener("load", recover, { signal });

      const showSwallowed = () => this.#showSwallowed();
      if (document.readyState === "loading") addEventListener("DOMContentLoaded", showSwallowed, { signal });
      else showSwallowed();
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

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} now
     */
    attributeChangedCallback(name, before, now) {
      if (name === "step") {
        // The property seeks for itself.
        if (this.#isReflecting) return;
        this.#givenStep = undefined;
      }
      // A puzzle that is changed by attribute starts again at the step that was given as one.
      const isNewPuzzle = PUZZLE_OPTIONS.includes(name) && before !== now && !this.#isReflecting;
      if (isNewPuzzle && this.#givenStep !== undefined) this.#reflect("step", this.#givenStep);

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
      this.#failure?.remove();
      this.#failure = undefined;
      try {
        await loading;
      } catch (cause) {
        this.#failure ??= this.#frame.appendChild(failureNotice(this, () => this.#start()));
        throw cause;
      }
      this.#currentApp();
    }

    get step() {
      const app = this.#currentApp();
      if (app) return app.step() ?? "";
      const asked = this.#seat.pending.step ?? this.getAttribute("step") ?? "0";
      return /^\d+$/.test(asked) ? asked : "";
    }

    /** @param {import("../anystep.d.ts").OptionValue} value */
    set step(value) {
      const step = toAttribute("step", value);
      if (step === null) {
        this.removeAttribute("step");
        return;
      }
      if (this.#givenStep === undefined) this.#givenStep = this.getAttribute("step");
      this.#reflect("step", step);
      this.#request({ step, isRestoring: false });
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

    /**
     * @param {string} name
     * @param {string | null} text
     */
    #reflect(name, text) {
      this.#isReflecting = true;
      if (text === null) this.removeAttribute(name);
      else this.setAttribute(name, text);
      this.#isReflecting = false;
    }

    /** Shows the rest of the post underneath, if the tag was never closed. */
    #showSwallowed() {
      const { shadow, slot } = this.#seat;
      if (slot.name || !hasSwallowedPost(this)) return;
      slot.name = "unused";
      shadow.append(document.createElement("slot"));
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
