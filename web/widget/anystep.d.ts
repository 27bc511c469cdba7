/// <reference path="./jsx.d.ts" />

/** `null`, `undefined` and `""` mean that an option is absent. */
type Absent = null | undefined | "";
/** A number above 2^53 − 1 has lost digits, and throws. */
type Whole = string | bigint | number;

/** The options, which are both attributes and properties. README.md says what each one means. */
export interface AnyStepOptions {
  puzzle?: string | Absent;
  n?: Whole | Absent;
  to?: string | Absent;
  pegs?: Whole | Absent;
  start?: string | Absent;
  goal?: string | Absent;
  step?: Whole | Absent;
  range?: string | Absent;
  autoplay?: boolean | string | Absent;
  loop?: boolean | string | Absent;
  speed?: Whole | Absent;
  panels?: string | readonly string[] | Absent;
  mode?: "watch" | "try" | "write" | "predict" | Absent;
  lang?: string | Absent;
  theme?: "light" | "dark" | "auto" | Absent;
  code?: "pseudo" | "python" | "cpp" | "java" | "javascript" | Absent;
  listing?: "solve" | "move" | "state" | Absent;
  by?: "move" | "call" | Absent;
  event?: Whole | Absent;
  block?: Whole | Absent;
  ui?: "full" | "minimal" | "none" | Absent;
  board?: boolean | string | Absent;
  labels?: string | readonly string[] | Absent;
  caption?: string | Absent;
  frames?: string | readonly Whole[] | Absent;
  moves?: string | readonly (string | number)[] | Absent;
  zoom?: Whole | Absent;
  follow?: Whole | Absent;
  level?: Whole | Absent;
  bit?: Whole | Absent;
  attempt?: string | Absent;
  program?: string | Absent;
  answered?: Whole | Absent;
  mistakes?: Whole | Absent;
  hints?: Whole | Absent;
}

export type OptionValue = AnyStepOptions[keyof AnyStepOptions];

/** The `<any-step>` player. An option reads as its attribute's text, or as `""`, except for those named here. */
export interface AnyStepElement extends HTMLElement, Omit<AnyStepOptions, "lang"> {
  /** The step on show, in decimal. */
  get step(): string;
  set step(value: AnyStepOptions["step"]);
  get autoplay(): boolean;
  set autoplay(value: AnyStepOptions["autoplay"]);
  get loop(): boolean;
  set loop(value: AnyStepOptions["loop"]);
  /** The number of moves in decimal; empty until the player has loaded. */
  readonly total: string;
  play(): void;
  pause(): void;
  /** Loads the player now, without waiting for it to near the screen. After a failure it tries again. */
  load(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "any-step": AnyStepElement;
  }
  interface GlobalEventHandlersEventMap {
    stepchange: CustomEvent<{ step: string }>;
    solved: CustomEvent<{ mode: "try" | "write" | "predict"; mistakes: number; hints: number }>;
  }
}
