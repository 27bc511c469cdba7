// Each option as a property that reflects its attribute, since React and Vue set a property where there is one.
import { OPTIONS, SWITCHES } from "#glue/facts.js";

/** @typedef {import("../anystep.d.ts").OptionValue} OptionValue */

/** @param {string} text */
export const isOff = (text) => /^\s*(false|off|no|0)\s*$/i.test(text);

/**
 * The attribute for a property's value, or `null` for none.
 * @param {string} name
 * @param {OptionValue} value
 */
export function toAttribute(name, value) {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    const message = "A number above 2^53 - 1 has lost digits. Pass a string or a BigInt.";
    throw Object.assign(new RangeError(message), { code: "unsafe-number" });
  }
  if (typeof value === "boolean" && SWITCHES.includes(name)) return value ? "" : null;
  // Commas between steps could be taken for those within one.
  const text = Array.isArray(value) ? value.join(name === "frames" ? ";" : ",") : `${value ?? ""}`;
  return text.trim() ? text : null;
}

/**
 * Gives a class a property for each option that it does not define itself.
 * @template {HTMLElement} Target
 * @param {Target} prototype
 * @param {(element: Target, name: string, text: string | null) => void} reflect
 */
export function defineProperties(prototype, reflect) {
  for (const name of OPTIONS) {
    if (Object.hasOwn(prototype, name)) continue;
    Object.defineProperty(prototype, name, {
      /** @this {Target} */
      get() {
        const text = this.getAttribute(name);
        return SWITCHES.includes(name) ? text !== null && !isOff(text) : (text ?? "");
      },
      /** @this {Target} */
      set(value) {
        reflect(this, name, toAttribute(name, value));
      },
    });
  }
}

/**
 * What a script set before the element was defined hides the accessors.
 * @param {HTMLElement} element
 */
export function takeEarlyProperties(element) {
  for (const [name, value] of Object.entries(element)) {
    if (OPTIONS.includes(name) && Reflect.deleteProperty(element, name)) Reflect.set(element, name, value);
  }
}
