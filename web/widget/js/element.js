// The <any-step> element: the glue between a host page and the player.
import frameCss from "./frame.css";
import { readHost, watchHost } from "./host.js";

/** @typedef {import("./runtime.js").Runtime} Runtime */
/** @typedef {{ root: HTMLElement, app: InstanceType<Runtime["Mounted"]>, owner?: HTMLElement, step?: string }} Player */

/** In the order of the solver's fields. */
export const OPTIONS = "puzzle n to pegs start goal step range autoplay loop speed panels mode lang theme".split(" ");

/** @param {string} css */
function sheet(css) {
  const made = new CSSStyleSheet();
  made.replaceSync(css);
  return made;
}

/** @param {() => Promise<Runtime>} fetchRuntime */
export function defineElement(fetchRuntime) {
  if (!globalThis.customElements || customElements.get("any-step")) return;

  const frameSheet = sheet(frameCss);
  /** @type {Promise<Runtime> | undefined} */
  let loading;
  /** @type {(Runtime & { sheet: CSSStyleSheet }) | undefined} */
  let runtime;
  /** @type {Player[]} Players whose elements are gone, for the next ones to use. */
  const spare = [];

  function load() {
    loading ??= fetchRuntime().then(
      (loaded) => (runtime = { ...loaded, sheet: sheet(loaded.css) }),
      (cause) => {
        const needs = "It needs WebAssembly, its own files, and 'wasm-unsafe-eval' under a Content-Security-Policy.";
        console.error(`anystep: the player could not start. ${needs}`, cause);
        throw cause;
      },
    );
    return loading;
  }

  /** @param {Runtime} loaded */
  function createPlayer(loaded) {
    const root = document.createElement("div");
    const report = () => {
      const detail = { step: player.app.step() };
      if (detail.step === player.step) return;
      player.step = detail.step;
      player.owner?.dispatchEvent(new CustomEvent("stepchange", { bubbles: true, composed: true, detail }));
    };
    /** @type {Player} */
    const player = { root, app: new loaded.Mounted(root, report) };
    return player;
  }

  class AnyStep extends HTMLElement {
    static observedAttributes = OPTIONS;

    #shadow = this.attachShadow({ mode: "open" });
    #frame = document.createElement("div");
    #slot = document.createElement("slot");
    /** @type {Player | undefined} */
    #player;
    /** @type {AbortController | undefined} */
    #connection;
    #isVisible = false;
    /** A bit for each attribute that has been set since the player last read them. */
    #changed = 0;
    /** @type {{ step?: string, isPlaying?: boolean, isRestoring?: boolean }} What to do once there is a player. */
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

      this.#reserveHeight();
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      /** @type {(rootMargin: string, onChange: (isInside: boolean) => void) => void} */
      const observe = (rootMargin, onChange) => {
        const observer = new IntersectionObserver((seen) => onChange(!!seen.pop()?.isIntersecting), { rootMargin });
        observer.observe(this);
        signal.addEventListener("abort", () => observer.disconnect());
      };
      const start = () => void this.load().catch(() => {});
      observe("400px", (isNear) => isNear && start());
      observe("0px", (isVisible) => {
        this.#isVisible = isVisible;
        this.#followHost();
      });
      addEventListener("beforeprint", start, { signal });
      watchHost(this, () => this.#followHost(), signal);
    }

    disconnectedCallback() {
      this.#connection?.abort();
      // An element that is only being moved is back before this runs.
      queueMicrotask(() => {
        const player = this.#player;
        if (this.isConnected || !player) return;
        this.#configure();
        this.#pending = { step: player.app.step() || undefined, isPlaying: player.app.isPlaying(), isRestoring: true };
        player.app.setPlaying(false);
        player.app.setHost("", false, false, true);
        player.root.replaceWith(this.#slot);
        this.#player = player.owner = undefined;
        spare.push(player);
      });
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      this.#reserveHeight();
      if (OPTIONS.indexOf(name) <= OPTIONS.indexOf("range") && (name === "step" || this.#pending.isRestoring)) {
        this.#pending.step = undefined;
      }
      // Attributes set together are read together, so that no passing mix of them is refused.
      this.#changed |= 1 << OPTIONS.indexOf(name);
      queueMicrotask(() => this.#configure());
    }

    async load() {
      try {
        if (!runtime) await load();
      } catch (cause) {
        this.#frame.classList.add("failed");
        throw cause;
      }
      this.#ready();
    }

    get step() {
      const asked = this.#pending.step ?? this.getAttribute("step") ?? "0";
      return this.#ready()?.step() ?? (/^\d+$/.test(asked) ? asked : "");
    }

    /** @param {string | bigint | number} step */
    set step(step) {
      if (typeof step === "number" && Math.abs(step) > Number.MAX_SAFE_INTEGER) {
        const message = "A step above 2^53 − 1 has lost digits as a number. Pass a string or a BigInt.";
        throw Object.assign(new RangeError(message), { code: "unsafe-number" });
      }
      this.#pending = { ...this.#pending, step: String(step), isRestoring: false };
      this.#ready();
    }

    get total() {
      return this.#ready()?.total() ?? "";
    }

    play() {
      this.#pending.isPlaying = true;
      this.#ready();
    }

    pause() {
      this.#pending.isPlaying = false;
      this.#ready();
    }

    /** The player, brought up to date, if the wasm has loaded. */
    #ready() {
      if (!this.#player && runtime && this.isConnected) {
        this.#player = spare.pop() ?? createPlayer(runtime);
        this.#player.owner = this;
        // Coming back to the step that it had is no change.
        this.#player.step = this.#pending.isRestoring ? this.#pending.step : undefined;
        this.#shadow.adoptedStyleSheets = [frameSheet, runtime.sheet];
        this.#followHost();
        this.#changed = 0;
        this.#player.app.reset(this);
        this.#slot.replaceWith(this.#player.root);
      }
      const app = this.#player?.app;
      if (app) {
        this.#configure();
        const { step, isPlaying } = this.#pending;
        this.#pending = {};
        if (step !== undefined) app.seek(step);
        if (isPlaying !== undefined) app.setPlaying(isPlaying);
      }
      return app;
    }

    #configure() {
      if (this.#changed) this.#player?.app.configure(this, this.#changed);
      this.#changed = 0;
    }

    #followHost() {
      if (this.isConnected) this.#player?.app.setHost(...readHost(this), !this.#isVisible);
    }

    #reserveHeight() {
      const text = (/** @type {string} */ name) => this.getAttribute(name) ?? "";
      const panels = new Set(
        text("panels")
          .toLowerCase()
          .match(/calls|code|bits|map|pegs/g),
      ).size;
      const pieces = Math.max(Number(text("n").replace(/\D/g, "")), text("start").length, text("goal").length);
      this.#frame.style.cssText = `--_panels:${panels};--_panel-pairs:${Math.ceil(panels / 2)};--_extra:${pieces > 14 ? 120 : 0}px`;
    }
  }

  customElements.define("any-step", AnyStep);
}
