// Keeps what the reader has set in the home page's demos with its history entry, so that a reload brings it back.
import type { Setup } from "../../model/setup.js";

/** Safari allows only so many changes of an entry in a row, and a slider makes one in each frame. In ms. */
const SETTLE = 200;

const pending = new Map<string, ReturnType<typeof setTimeout>>();

export function keepDemo(id: string, setup: Setup): void {
  const { search } = location;
  const keep = (): void => {
    if (location.search === search)
      history.replaceState({ ...history.state, demos: { ...history.state?.demos, [id]: setup } }, "");
  };
  clearTimeout(pending.get(id));
  pending.set(id, setTimeout(keep, SETTLE));
}

export function keptDemo(id: string): Setup | undefined {
  return history.state?.demos?.[id];
}
