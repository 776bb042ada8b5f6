// What the page opens for a project's files, without the page.
import { staged } from "../www/site/unity/staging.js";
import { likeliest } from "../www/unity/choice.js";
import { importScene } from "../www/unity/importer.js";
import { Reader, type Source } from "../www/unity/reader.js";
import { scenesOf } from "../www/unity/scenes.js";

export async function firstScene(sources: Source[]) {
  const reader = new Reader(sources);
  const [survey] = await likeliest(reader, await scenesOf(reader));
  const imported = await importScene(survey, { keepsScenery: false });
  return { scene: staged(survey.cast.scene, imported), notes: imported.notes };
}
