// Working the share dialog.
import { openMenu, press } from "./fixtures.js";

/** Chooses a look or a way, by its name. */
export const choose = (dialog, name) => dialog.getByRole("radio", { name, exact: true }).check();
export const field = (dialog, name) => dialog.getByRole("textbox", { name, exact: true });
export const tick = (dialog, name) => dialog.getByRole("checkbox", { name, exact: true });
export const unfold = (dialog) => dialog.getByText("Panels, caption, range and more").click();

/** Opens the page at an address and then the dialog, and chooses any looks and ways. */
export async function share(page, open, query, ...choices) {
  await open(query);
  await openMenu(page);
  await press(page, "Share");
  const dialog = page.getByRole("dialog");
  for (const name of choices) await choose(dialog, name);
  return dialog;
}

export async function snippet(dialog, way) {
  await choose(dialog, way);
  const id = ["Picture", "Animation"].includes(way) ? "markdown" : way.toLowerCase();
  return dialog.locator(`#share-${id}`).inputValue();
}
