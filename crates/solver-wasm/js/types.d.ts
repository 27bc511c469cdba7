/** A step as people type it (`"2^63"`, `"1,000"`, `"end"`), a BigInt, or a safe integer. */
export type StepInput = string | bigint | number;

export type TowerPuzzle = "hanoi" | "hanoi-adjacent" | "hanoi-cyclic" | "hanoi-multipeg" | "hanoi-any";
export type StonesPuzzle = "stones" | "stones-shortest" | "stones-tait";

export interface Spec {
  /** Default `"hanoi"`. */
  puzzle?: TowerPuzzle | StonesPuzzle | (string & {});
  /** Disks (0 to 10,000) or pairs of stones (4 to 100,000). Default 5. */
  n?: StepInput;
  /** The target peg of `hanoi` and `hanoi-cyclic`: B or C. */
  to?: string;
  /** 4 to 8, for `hanoi-multipeg`. */
  pegs?: StepInput;
  /** For `hanoi-any`: a peg letter per disk, smallest first. */
  start?: string;
  goal?: string;
  /** Moves in place of the solution, as `"AC AB CB"`, or for the stones `"4 8 2"`. They end before an illegal one. */
  moves?: string;
  /** The language of error messages. */
  lang?: string;
}

/** Each peg's disks, bottom first. */
export interface TowerState {
  pegs: number[][];
}
/** `o` is white, `*` is black and `-` is the gap. */
export interface RowState {
  row: string;
}

export interface DiskMove {
  disk: number;
  from: string;
  to: string;
}
/** The cells of the left stone, counted from 1. */
export interface PairMove {
  from: number;
  to: number;
}

interface Call {
  /** Its disks or pairs. */
  size: number;
  /** The numbers of its first and last move. */
  first: string;
  last: string;
}
/** In `hanoi-any`, `null` stands for the disks' places in the start or the goal. */
export interface TowerCall extends Call {
  from: string | null;
  to: string | null;
}
export interface RowCall extends Call {
  cells: [first: number, last: number];
}

/** What every function throws for bad input. docs/api.md lists the codes. */
export interface SolverError extends Error {
  code: string;
}

type ByFamily<S, Tower, Stones> = S extends { puzzle: StonesPuzzle }
  ? Stones
  : S extends { puzzle: TowerPuzzle }
    ? Tower
    : "puzzle" extends keyof S
      ? Tower | Stones
      : Tower;

/** The number of moves, in decimal. */
export function totalMoves(spec: Spec): string;

/** The position after `step` moves. */
export function stateAt<const S extends Spec>(spec: S, step: StepInput): ByFamily<S, TowerState, RowState>;

/** The move that leads to `step`, counted from 1. */
export function moveAt<const S extends Spec>(spec: S, step: StepInput): ByFamily<S, DiskMove, PairMove>;

/** The step at which the solution reaches a position, or `null` if it never does. */
export function stepOf(spec: Spec, state: TowerState | RowState): string | null;

/** The calls that are open during a move, outermost first. `limit` is 100 by default. */
export function callsAt<const S extends Spec>(
  spec: S,
  step: StepInput,
  window?: { skip?: number; limit?: number },
): ByFamily<S, TowerCall, RowCall>[];
