// wasm-bindgen names each import with a hash, which costs kilobytes in the wasm and again in its glue.

const IMPORTS = 2;
const EXPORTS = 7;

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);

/** @param {Buffer} bytes */
function reader(bytes) {
  let at = 0;
  /** @type {() => number} */
  const number = () => (bytes[at] < 128 ? bytes[at++] : (bytes[at++] & 127) + 128 * number());
  const sized = () => {
    const length = number();
    at += length;
    return bytes.subarray(at - length, at);
  };
  return { number, sized, isDone: () => at >= bytes.length };
}

/**
 * Gives every import and export a short name, in a module and in the JavaScript that goes with it.
 * @param {Buffer} wasm
 * @param {string} glue
 */
export function shortenNames(wasm, glue) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @param {Buffer} name */
  const shortened = (name) => {
    const long = String(name);
    if (!names.has(long)) names.set(long, /__|\.js$/.test(long) ? `$${names.size.toString(36)}` : long);
    const short = Buffer.from(names.get(long) ?? long);
    return [...leb128(short.length), ...short];
  };

  const pieces = [wasm.subarray(0, 8)];
  for (const sections = reader(wasm.subarray(8)); !sections.isDone(); ) {
    const id = sections.number();
    let body = sections.sized();
    if (id === IMPORTS || id === EXPORTS) {
      const entries = reader(body);
      const rewritten = leb128(entries.number());
      while (!entries.isDone()) {
        if (id === IMPORTS) rewritten.push(...shortened(entries.sized()));
        // A kind and an index follow. That holds for all exports, and for imports of functions, which ours all are.
        rewritten.push(...shortened(entries.sized()), entries.number(), ...leb128(entries.number()));
      }
      body = Buffer.from(rewritten);
    }
    pieces.push(Buffer.from([id, ...leb128(body.length)]), body);
  }
  const result = Buffer.concat(pieces);
  if (!WebAssembly.validate(result)) throw new Error("shortening the names broke the module");
  return { wasm: result, glue: glue.replace(/\.\/[\w-]+\.js|\w+/g, (word) => names.get(word) ?? word) };
}
