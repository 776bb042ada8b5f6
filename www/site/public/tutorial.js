// The tutorial follows the theme that the reader has chosen on the site.
try {
  const theme = localStorage.getItem("forcemode-lab.theme");
  if (theme) {
    document.documentElement.style.colorScheme = theme;
    addEventListener("DOMContentLoaded", () => {
      for (const figure of document.querySelectorAll("forcemode-lab")) figure.setAttribute("theme", theme);
    });
  }
} catch {
  // Where storage is forbidden, the system's theme stands.
}
