// Inline in index.html. On the home page it shows the first demo, moving, before any other script has come.
// `site/first-screen.ts` then takes over.
import { formatFor } from "../model/arrangement.js";
import { preferredLanguage, preferredTheme } from "../site/preferences.js";
import { isHome } from "./home.js";
import { noteWhenShown } from "./shown.js";

const [language, theme] = [preferredLanguage(), preferredTheme()];
Object.assign(document.documentElement, { lang: language }).dataset.theme = theme;
if (isHome() && !location.hash && !history.state?.scroll && !history.state?.demos) show();

function show(): void {
  const copy = (id: string): Node =>
    (document.getElementById(id) as HTMLTemplateElement).content.cloneNode(true);
  document.body.prepend(copy(`page-${language}`));
  const host = document.getElementById("first-lab") as HTMLElement;
  const format = formatFor(host.clientWidth);
  const root = host.attachShadow({ mode: "open" });
  root.append(copy("lab-styles"), copy(`lab-${language}-${theme}-${format}`));
  const poster = copy(`poster-${format}`).firstChild as HTMLImageElement;
  root.querySelector(".lanes")?.prepend(noteWhenShown(poster));
  for (const scope of [host, document.querySelector("header") as HTMLElement]) keepPresses(scope);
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
