/** Notes on a poster when it began to play, for the element that will go on with it. */
export function noteWhenShown(poster: HTMLImageElement): HTMLImageElement {
  poster.addEventListener("load", () => Object.assign(poster.dataset, { began: performance.now() }));
  return poster;
}
