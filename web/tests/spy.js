/** Runs in the page. Counts timers and frames, and keeps hold of the wasm memory. */
export function spy() {
  const seen = { work: 0, memory: new WebAssembly.Memory({ initial: 0 }) };
  Object.assign(window, { seen });
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const original = Reflect.get(window, name);
    Reflect.set(window, name, (/** @type {unknown[]} */ ...given) => ++seen.work && original(...given));
  }
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    seen.memory = /** @type {WebAssembly.Memory} */ (
      Object.values(made.instance.exports).find((item) => item instanceof WebAssembly.Memory)
    );
    return made;
  };
}
