// Replaces the copy of the first screen that came in the HTML, with no change that a reader could see.

/** In the same task as the site's first render. */
export function takeOverFirstScreen(): void {
  const host = document.getElementById("first-lab");
  const poster = host?.shadowRoot?.querySelector<HTMLImageElement>(".poster");
  const lab = document.querySelector("forcemode-lab");
  if (poster && lab) {
    lab.standIn.offer(poster);
    lab.ready.catch(() => {});
    void lab.updateComplete.then(() => {
      for (const index of host?.dataset.pressed?.split(" ") ?? [])
        lab.shadowRoot?.querySelectorAll("button")[Number(index)]?.click();
    });
  }
  document.getElementById("first-screen")?.remove();
}
