// Replaces the copy of the first screen that came in the HTML, with no change that a reader could see.

/** In the same task as the site's first render. */
export function takeOverFirstScreen(): void {
  const copy = document.getElementById("first-screen");
  const [host, lab] = [document.getElementById("first-lab"), document.querySelector("forcemode-lab")];
  const poster = host?.shadowRoot?.querySelector<HTMLImageElement>(".poster");
  copy?.remove();
  if (poster) {
    lab?.standIn.offer(poster);
    lab?.ready.catch(() => {});
  }
  void Promise.resolve(lab?.updateComplete).then(() => {
    pressAgain(host, lab?.shadowRoot);
    pressAgain(copy?.querySelector("header"), document.querySelector("header"));
  });
}

function pressAgain(copy: HTMLElement | null | undefined, live: ParentNode | null | undefined): void {
  for (const index of copy?.dataset.pressed?.split(" ") ?? [])
    live?.querySelectorAll("button")[Number(index)]?.click();
}
