// Keeps the theme that the reader chose on the page, and their place there. The figures need no script but the loader.
{
  const asked = new URLSearchParams(location.search).get("theme")?.trim().toLowerCase();
  const stored = () => {
    try {
      return localStorage.getItem("anystep.theme");
    } catch {
      // Storage is denied.
      return null;
    }
  };
  const theme = asked ?? stored();
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;

  // A theme that only the address holds would be lost on the way to another page.
  addEventListener("DOMContentLoaded", () => {
    if (!asked) return;
    for (const link of document.links) {
      if (link.hash) continue;
      const address = new URL(link.href);
      address.searchParams.set("theme", asked);
      link.href = address.href;
    }
  });

  // The link back leads to where the reader left the page, which a bare address would not.
  addEventListener("pageshow", () => {
    const back = document.querySelector("nav a:not([lang])");
    try {
      if (back instanceof HTMLAnchorElement) back.hash = sessionStorage.getItem("anystep.place") ?? "";
    } catch {
      // Storage is denied.
    }
  });
}
