// Keeps the reader's place with each history entry. The browser would restore it before the page is
// rendered, when that is still the page being left. A place is in a section, since those above may change height.
import type { LitElement } from "lit";

export interface Place {
  section: number;
  /** Of that section, from the top of the window, in px. */
  top: number;
}

/** Safari allows only so many changes of an entry in a row. In ms. */
const SETTLE = 200;

let pending: ReturnType<typeof setTimeout> | undefined;
const sections = (): Element[] => [...document.querySelectorAll("main > *")];

export function watchScrolling(): void {
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(pending);
    pending = setTimeout(keepPlace, SETTLE);
  });
  addEventListener("popstate", () => clearTimeout(pending));
  addEventListener("pagehide", keepPlace);
}

/** Also for just before a new entry is made. */
export function keepPlace(): void {
  clearTimeout(pending);
  const boxes = sections().map((section) => section.getBoundingClientRect());
  const section = boxes.findIndex(({ bottom }) => bottom > 0);
  const top = boxes[section]?.top;
  const scroll = scrollY > 0 && top !== undefined ? { section, top } : undefined;
  if (scroll || history.state?.scroll) history.replaceState({ ...history.state, scroll }, "");
}

export function keptPlace(): Place | undefined {
  return history.state?.scroll;
}

/** Once the page is rendered: to that place, else to the part that the address names, else to the top. */
export async function goTo(place: Place | undefined): Promise<void> {
  const figures = [...document.querySelectorAll<LitElement>("main forcemode-lab")];
  await Promise.all(figures.map((figure) => figure.updateComplete));
  const section = place && sections()[place.section];
  const part = document.getElementById(location.hash.slice(1));
  if (section) scrollBy({ top: section.getBoundingClientRect().top - place.top, behavior: "instant" });
  else if (part) part.scrollIntoView();
  else scrollTo({ top: 0, behavior: "instant" });
}
