// The <any-step> element: the glue between a host page and the player.
import { OPTIONS, PUZZLE_OPTIONS } from "#glue/facts.js";
import frameCss from "./frame.css";
import { readHost, watchHost } from "./host.js";
import { Players, styleSheet } from "./players.js";
import { roomFor } from "./room.js";

/** A player loads when it is this near the screen. */
const NEAR = "400px";

/**
 * What to do once there is a player. `isRestoring` means that it is only what the element's last player was doing.
 * @typedef {{ step?: string, isPlaying?: boolean, isRestoring?: boolean }} Pending
 */

/**
 * @param {Element} element
 * @param {string} rootMargin
 * @param {(isInside: boolean) => void} onChange
 * @param {AbortSignal} signal
 */
function watchScreen(element, rootMargin, onChange, signal) {
  const observer = new IntersectionObserver((seen) => onChange(!!seen.at(-1)?.isIntersecting), { rootMargin });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @param {() => Promise<import("./runtime.js").Runtime>} fetchRuntime */
export function defineElement(fetchRuntime) {
  if (!globalThis.customElements || customElements.get("any-step")) return;

  const frameSheet = styleSheet(frameCss);
  const players = new Players(fetchRuntime);

  class AnyStep extends HTMLElement {
    static observedAttributes = OPTIONS;

    #shadow = this.attachShadow({ mode: "open" });
    #frame = document.createElement("div");
    #slot = document.createElement("slot");
    /** @type {import("./players.js").Player | undefined} */
    #player;
    /** @type {AbortController | undefined} */
    #connection;
    #isVisible = false;
    /** @type {Set<string>} The attributes that have been set since the player last read them. */
    #unread = new Set();
    /** @type {Pending} */
    #pending = {};

    constructor() {
      super();
      this.#shadow.adoptedStyleSheets = [frameSheet];
      this.#frame.className = "frame";
      this.#frame.append(this.#slot);
      this.#shadow.append(this.#frame);
    }

    connectedCallback() {
      // A script may have set `step` before this one arrived, which hides the accessor.
      const early = Object.getOwnPropertyDescriptor(this, "step");
      if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;

      this.#frame.style.cssText = roomFor(this);
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      // A failure has been written to the console already.
      const start = () => this.load().catch(() => {});
      /** @param {boolean} isVisible */
      const setVisible = (isVisible) => {
        this.#isVisible = isVisible;
        this.#followHost();
      };
      watchScreen(this, NEAR, (isNear) => isNear && start(), signal);
      watchScreen(this, "0px", setVisible, signal);
      addEventListener("beforeprint", start, { signal });
      watchHost(this, () => this.#followHost(), signal);
    }

    disconnectedCallback() {
      this.#connection?.abort();
      // An element that is only being moved is back before this runs.
      queueMicrotask(() => {
        if (!this.isConnected) this.#releasePlayer();
      });
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      this.#frame.style.cssText = roomFor(this);
      const outdatesOldStep = name === "range" || PUZZLE_OPTIONS.includes(name);
      if (name === "step" || (outdatesOldStep && this.#pending.isRestoring)) this.#pending.step = undefined;
      // Attributes set together are read together, so that no passing mix of them is refused.
      this.#unread.add(name);
      queueMicrotask(() => this.#passAttributes());
    }

    async load() {
      try {
        // Printing cannot wait even for a promise that has settled.
        if (!players.isLoaded) await players.load();
      } catch (cause) {
        this.#frame.classList.add("failed");
        throw cause;
      }
      this.#currentApp();
    }

    get step() {
      const app = this.#currentApp();
      if (app) return app.step() ?? "";
      const asked = this.#pending.step ?? this.getAttribute("step") ?? "0";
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

    /** @param {Pending} wish */
    #request(wish) {
      Object.assign(this.#pending, wish);
      this.#currentApp();
    }

    /** The player's app, brought up to date, if the wasm has loaded. */
    #currentApp() {
      if (!this.#player && this.isConnected) this.#takePlayer();
      const app = this.#player?.app;
      if (!app) return undefined;
      this.#passAttributes();
      const { step, isPlaying, isRestoring } = this.#pending;
      this.#pending = {};
      if (step !== undefined) app.seek(step);
      if (isRestoring) app.treatStepAsKnown();
      if (isPlaying !== undefined) app.setPlaying(isPlaying);
      return app;
    }

    #takePlayer() {
      this.#player = players.borrow(this);
      if (!this.#player) return;
      this.#shadow.adoptedStyleSheets = [frameSheet, this.#player.sheet];
      this.#followHost();
      this.#unread.clear();
      this.#player.app.open(this);
      this.#slot.replaceWith(this.#player.root);
    }

    #releasePlayer() {
      const player = this.#player;
      if (!player) return;
      this.#passAttributes();
      this.#pending = { step: player.app.step(), isPlaying: player.app.isPlaying(), isRestoring: true };
      player.root.replaceWith(this.#slot);
      players.giveBack(player);
      this.#player = undefined;
    }

    #passAttributes() {
      if (this.#unread.size) this.#player?.app.configure(this, [...this.#unread]);
      this.#unread.clear();
    }

    #followHost() {
      if (!this.#player || !this.isConnected) return;
      const { languages, isDark, reducesMotion } = readHost(this);
      this.#player.app.setSurroundings(languages, isDark, reducesMotion, !this.#isVisible);
    }
  }

  customElements.define("any-step", AnyStep);
}
