// The mode of the lane that the reader is pointing at, which the line of C# and the table both show.
import type { ForceMode } from "../core/scene.js";
import type { Lab } from "./lab.js";

const pointed = (): { lane?: number } => ({});

/** A finger's choice stays when it lifts. */
export function pointAt(lab: Lab, { type, pointerType }: PointerEvent, lane: number): void {
  if (type === "pointerleave" && pointerType !== "mouse") return;
  lab.attempt(() => Object.assign(lab.state(pointed), { lane: type === "pointerenter" ? lane : undefined }));
}

export function pointedMode(lab: Lab): ForceMode | undefined {
  const { lane = -1 } = lab.state(pointed);
  return (lab.sketch?.info.lanes[lane]?.mode as ForceMode | null) ?? undefined;
}
