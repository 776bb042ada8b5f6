// Inline in index.html. Before any other script has come, it shows the header, and on the home page the first
// demo, moving. `site/first-screen.ts` then takes over.
import { formatFor } from "../model/arrangement.js";
import { preferredLanguage, preferredTheme } from "../site/preferences.js";
import { isHome } from "./home.js";
import { noteWhenShown } from "./shown.js";

const [language, theme] = [preferredLanguage(), preferredTheme()];
Object.assign(document.documentElement, { lang: language }).dataset.theme = theme;
if (!history.state?.scroll && new URLSearchParams(location.search).get("page") !== "present") {
  document.body.prepend(copy(`page-${language}`));
  keepPresses(document.querySelector("header") as HTMLElement);
  const hasDemo = isHome() && !location.hash && !history.state?.demos;
  document.querySelector(hasDemo ? ".waiting" : "main")?.remove();
  if (hasDemo) showDemo();
}

function copy(id: string): Node {
  return (document.getElementById(id) as HTMLTemplateElement).content.cloneNode(true);
}

function showDemo(): void {
  const host = document.getElementById("first-lab") as HTMLElement;
  const format = formatFor(host.clientWidth);
  const root = host.attachShadow({ mode: "open" });
  root.append(copy("lab-styles"), copy(`lab-${language}-${theme}-${format}`));
  const poster = copy(`poster-${format}`).firstChild as HTMLImageElement;
  root.querySelector(".lanes")?.prepend(noteWhenShown(poster));
  keepPresses(host);
}

/** Notes which of its buttons are pressed, for the live page to press the same ones. */
function keepPresses(scope: HTMLElement): void {
  const buttons = [...(scope.shadowRoot ?? scope).querySelectorAll("button")];
  buttons.forEach((button, index) => {
    button.addEventListener("click", () => {
      scope.dataset.pressed = `${scope.dataset.pressed ?? ""} ${index}`.trim();
    });
  });
}
