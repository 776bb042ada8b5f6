// What a playground needs to hear about from the page around it.
import { PREFERS_DARK, PREFERS_STILL } from "./options.js";

export interface Watcher {
  /** Its attributes, its content or the reader's preferences have changed. */
  changed(): void;
  /** It is about to be scrolled into view. */
  near(): void;
  inView(inView: boolean): void;
}

/** Returns the function that stops watching. */
export function watch(element: Element, watcher: Watcher): () => void {
  const content = new MutationObserver(watcher.changed);
  content.observe(element, { attributes: true, childList: true, characterData: true, subtree: true });
  const near = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && watcher.near(), {
    rootMargin: "400px",
  });
  const inView = new IntersectionObserver((entries) =>
    watcher.inView(entries.at(-1)?.isIntersecting ?? false),
  );
  near.observe(element);
  inView.observe(element);
  const queries = [PREFERS_DARK, PREFERS_STILL].map((query) => matchMedia(query));
  for (const query of queries) query.addEventListener("change", watcher.changed);
  return () => {
    for (const observer of [content, near, inView]) observer.disconnect();
    for (const query of queries) query.removeEventListener("change", watcher.changed);
  };
}
