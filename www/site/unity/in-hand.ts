// The project that was opened last. The browser lends its files only until the page is left.
import type { ScriptFile } from "../../unity/sources.js";

export const inHand: {
  scenes: string[];
  /** The scripts to offer, if none of its scenes has a player with a Rigidbody. */
  movers: ScriptFile[];
  open?(scene: string): Promise<void>;
} = { scenes: [], movers: [] };
