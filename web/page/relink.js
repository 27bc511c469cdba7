// Fetches the page's files again, once index.html has put back the slash that its host dropped from the address.
for (const old of document.head.querySelectorAll("link, script[src]")) {
  // A clone of a script would not run.
  const fresh = document.createElement(old.localName);
  for (const { name, value } of old.attributes) {
    if (name !== "onerror") fresh.setAttribute(name, value);
  }
  old.replaceWith(fresh);
}
