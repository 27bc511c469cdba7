/** Runs in the page. Counts timers and frames, and keeps hold of the wasm memory. */
export function spy() {
  const seen = { work: 0, memory: new WebAssembly.Memory({ initial: 0 }) };
  Object.assign(window, { seen });
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const original = Reflect.get(window, name);
    Reflect.set(window, name, (/** @type {unknown[]} */ ...given) => ++seen.work && original(...given));
  }
  const { instantiate } = WebAssembly;
  /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
  const watched = async (module, imports) => {
    const made = await instantiate(module, imports);
    seen.memory = /** @type {WebAssembly.Memory} */ (
      Object.values(made.exports).find((item) => item instanceof WebAssembly.Memory)
    );
    return made;
  };
  Reflect.set(WebAssembly, "instantiate", watched);
}
