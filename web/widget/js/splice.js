// The SPLICE messages, by which an exercise in an iframe talks to a course site.

/** A saved address is never longer, so anything longer is not ours. */
const MOST_LETTERS = 100_000;

/** @typedef {{ work: string, solved: boolean }} State */

/**
 * @param {unknown} state
 * @returns {state is State}
 */
function isState(state) {
  const { work, solved } = /** @type {Partial<State>} */ (Object(state));
  return typeof work === "string" && work.length <= MOST_LETTERS && typeof solved === "boolean";
}

/** The page around an exercise. An ordinary page ignores all that it is sent. */
export class Course {
  #height = 0;
  #sent = 0;
  /** Each frame of a page needs message numbers of its own. */
  #prefix = `anystep-${Math.random().toString(36).slice(2)}`;

  /**
   * Any site may frame an exercise, and learns nothing but the work that is done in it.
   * @param {object} message
   */
  #send(message) {
    const id = `${this.#prefix}-${this.#sent++}`;
    parent.postMessage({ ...message, message_id: id }, "*");
    return id;
  }

  /**
   * Asks for the state that was last reported. The answer may never come.
   * @param {(state: State) => void} restore
   * @param {AbortSignal} signal
   */
  askForState(restore, signal) {
    const id = this.#send({ subject: "SPLICE.getState" });
    /** @param {MessageEvent} event */
    const listener = ({ source, data }) => {
      const isAnswer = source === parent && data?.subject === "SPLICE.getState.response" && data.message_id === id;
      if (!isAnswer) return;
      removeEventListener("message", listener);
      if (isState(data.state)) restore(data.state);
    };
    addEventListener("message", listener, { signal });
  }

  /** @param {State} state */
  report(state) {
    this.#send({ subject: "SPLICE.reportScoreAndState", score: state.solved ? 1 : 0, state });
  }

  /**
   * The height only rises, so that the page does not jump as messages come and go.
   * @param {number} height
   */
  askForHeight(height) {
    if (height <= this.#height) return;
    this.#height = height;
    this.#send({ subject: "lti.frameResize", height });
  }
}
