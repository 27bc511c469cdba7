// Reading a caller's object can run the caller's code, in a getter, a Proxy or an iterator, and that code can throw.
// So objects are read here, and the wasm gets copies. Of any other value it asks only the type.

/** Far more than any position has. It ends an iterator that never would. */
const MOST_ITEMS = 100_000;

/** Stands for a value of the wrong type, which the wasm refuses in its own words. */
const WRONG_TYPE = Symbol();

/**
 * @param {unknown} value
 * @returns {value is Record<PropertyKey, unknown>}
 */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * A Map or a class may hold values that have no entry, and would be read as empty.
 * @param {object} object
 */
function isPlain(object) {
  // An object from another frame has that frame's `Object.prototype`, so go by the length of the chain.
  const prototype = Object.getPrototypeOf(object);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** @type {(code: string, name: string, cause: unknown) => Error} */
const unreadable = (code, name, cause) => Object.assign(new Error(`${name} could not be read.`, { cause }), { code });

/**
 * @param {unknown} options A spec or a window.
 * @param {string} name What a message calls it.
 */
export function copyOptions(options, name) {
  if (!isObject(options)) return options;
  try {
    return isPlain(options) ? { ...options } : WRONG_TYPE;
  } catch (cause) {
    throw unreadable("wrong-type", name, cause);
  }
}

/** @param {unknown} state */
export function copyState(state) {
  if (!isObject(state)) return {};
  try {
    const { pegs, row } = state;
    return { pegs: copyPegs(pegs), row: typeof row === "string" ? row : WRONG_TYPE };
  } catch (cause) {
    throw unreadable("bad-state", "The position", cause);
  }
}

/**
 * @param {unknown} value
 * @returns {value is Iterable<unknown>}
 */
const isList = (value) => isObject(value) && typeof value[Symbol.iterator] === "function";

/** @param {unknown} pegs */
function copyPegs(pegs) {
  if (!isList(pegs)) return WRONG_TYPE;
  const stacks = [];
  let items = 0;
  for (const stack of pegs) {
    if (!isList(stack) || ++items > MOST_ITEMS) return WRONG_TYPE;
    const disks = [];
    for (const disk of stack) {
      if (typeof disk !== "number" || ++items > MOST_ITEMS) return WRONG_TYPE;
      disks.push(disk);
    }
    stacks.push(disks);
  }
  return stacks;
}
