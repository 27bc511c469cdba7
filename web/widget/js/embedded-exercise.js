// An exercise in embed.html: its work is kept in the address, and reported to the page around it.
import { isExercise, withWork } from "#glue/anystep_whole.js";
import { usualHeight } from "./room.js";
import { Course } from "./splice.js";

/** From this width on, frame.css gives every player its wide layout. */
const WIDE = 682;

/** @param {string} work */
function writeAddress(work) {
  try {
    history.replaceState(null, "", `${location.pathname}#${work}`);
  } catch {
    // A sandbox may refuse, and so may Safari after many changes.
  }
}

/**
 * Follows the exercise at an address, if it is one, until `signal` aborts.
 * @param {string} query
 * @param {{ runtime: import("./runtime/players.js").Runtime, show: (query: string) => void, signal: AbortSignal }} page
 */
export function followExercise(query, { runtime, show, signal }) {
  runtime.onwork = undefined;
  if (!isExercise(query)) return;
  const course = parent === window ? undefined : new Course();
  let state = { work: "", solved: false };
  let isAssigned = true;

  runtime.onwork = (work) => {
    // After a win the learner may go on to a larger puzzle, which the course did not set.
    isAssigned = withWork(query, work) !== undefined;
    if (!isAssigned) return;
    state = { ...state, work };
    writeAddress(work);
    course?.report(state);
  };
  const onsolved = () => {
    if (!isAssigned) return;
    state = { work: state.work || query, solved: true };
    course?.report(state);
  };
  addEventListener("solved", onsolved, { signal });
  if (!course) return;

  course.askForState((saved) => {
    const restored = withWork(query, saved.work);
    if (restored === undefined) return;
    // Work that was done while the answer was on its way is newer. A score that was earned stays.
    if (!state.work) show(restored);
    state = { work: state.work || restored, solved: state.solved || saved.solved };
  }, signal);

  // The player fills the frame, so the page overflows only by what its content lacks.
  const root = document.documentElement;
  const fit = () => {
    const player = document.querySelector("any-step");
    const usual = player ? usualHeight(player, player.clientWidth < WIDE ? "narrow" : "wide") : 0;
    course.askForHeight(Math.max(usual, root.scrollHeight > root.clientHeight ? root.scrollHeight : 0));
  };
  const observer = new ResizeObserver(fit);
  observer.observe(document.body);
  signal.addEventListener("abort", () => observer.disconnect());
}
