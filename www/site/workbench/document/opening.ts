// Any setup as a figure: a lesson with its controls and words, a pasted script's scene, or a scene.
import type { Scene } from "../../../core/scene.js";
import { downloadWords } from "../../../model/downloads.js";
import { lessonText, type Parameter } from "../../../model/lessons.js";
import type { OwnParts, OwnWords, Variant } from "../../../model/own-parts.js";
import { pointerOf, valueAt } from "../../../model/pointer.js";
import { edited, type Setup, sceneOf } from "../../../model/setup.js";
import { type Figure, put, walk } from "./figure.js";

const PAST_THE_END = 99_999;

export async function figureOf(setup: Setup): Promise<Figure> {
  if (setup.script !== undefined) {
    const { assumptions: _, ...scene } = sceneOf(setup);
    return scene as Figure;
  }
  const figure = setup.scene
    ? (structuredClone(setup.scene) as Figure)
    : await lessonFigure(setup.lesson ?? "sled");
  const parameters = figure.parameters ?? [];
  for (const parameter of parameters) {
    parameter.default = (valueAt(setup.parameters, [parameter.name]) ??
      parameter.default) as Parameter["default"];
    if (parameter.sets) edited(figure as Scene, [[parameter.sets, `$${parameter.name}`]]);
    put(parameter, ["sets"], undefined);
  }
  bindControls(figure, parameters);
  return edited(figure as Scene, setup.edits ?? []) as Figure;
}

/** Each `"$name"` in the scene becomes its first value, and a variant that puts the control there. */
function bindControls(figure: Figure, parameters: Parameter[]): void {
  const { variants = [], words: _, scripts: __, ...scene } = figure;
  const set: Record<string, unknown> = {};
  for (const [path, text] of [...walk(scene)]) {
    const parameter = parameters.find(({ name }) => text === `$${name}` || text === `-$${name}`);
    if (!parameter) continue;
    set[pointerOf(path)] = text;
    put(figure, path, text === `$${parameter.name}` ? parameter.default : -Number(parameter.default));
  }
  if (Object.keys(set).length > 0) figure.variants = [{ set }, ...variants];
}

async function lessonFigure(id: string): Promise<Figure> {
  const [{ lessonFiles }] = await Promise.all([
    import("../../../model/lesson-files.js"),
    downloadWords("en", id),
    downloadWords("ja", id),
  ]);
  const files = lessonFiles(id);
  // For an unknown lesson, the core has the message.
  const definition = JSON.parse(files["lesson.json"] ?? JSON.stringify(sceneOf({ lesson: id })));
  for (const [path, text] of [...walk(definition)])
    if (typeof text === "string" && text.endsWith(".cs")) put(definition, path, files[text] ?? text);
  const { scene, parameters, variants, predict, line } = definition as OwnParts & { scene: Figure };
  const wordsIn = (language: "en" | "ja"): OwnWords => {
    const { symptoms: _, ...words } = structuredClone(lessonText(id, language)) ?? {};
    return words;
  };
  for (const variant of variants ?? []) variant.set = forItsOwnBodies(variant.set, scene.bodies.length);
  return { ...scene, parameters, variants, predict, line, words: { en: wordsIn("en"), ja: wordsIn("ja") } };
}

/** A lesson's changes must leave alone the bodies that an author adds to it. */
function forItsOwnBodies(set: Variant["set"], count: number): Variant["set"] {
  const entries = Object.entries(set).flatMap(([pointer, value]): [string, unknown][] => {
    if (pointer === `/bodies/${count}`) return [[`/bodies/${PAST_THE_END}`, value]];
    if (!pointer.startsWith("/bodies/*")) return [[pointer, value]];
    return Array.from({ length: count }, (_, index) => [pointer.replace("*", String(index)), value]);
  });
  return Object.fromEntries(entries);
}
