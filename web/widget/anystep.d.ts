/** The `<any-step>` player. Its options are attributes; see docs/api.md. */
export interface AnyStepElement extends HTMLElement {
  /** The step in decimal. It can be set to anything that the `step` attribute takes. */
  get step(): string;
  set step(value: string | bigint | number);
  /** The number of moves in decimal; empty until the player has loaded. */
  readonly total: string;
  play(): void;
  pause(): void;
  /** Loads the player now, without waiting for it to near the screen. */
  load(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "any-step": AnyStepElement;
  }
  interface GlobalEventHandlersEventMap {
    stepchange: CustomEvent<{ step: string }>;
  }
}
