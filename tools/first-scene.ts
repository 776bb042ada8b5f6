// What the page opens for a project's files, without the page.
import { staged } from "../www/site/unity/staging.js";
import { firstChoice } from "../www/unity/choice.js";
import { importScene } from "../www/unity/importer.js";
import { Reader, type Source } from "../www/unity/reader.js";

export async function firstScene(sources: Source[]) {
  const reader = new Reader(sources);
  const { survey } = await firstChoice(reader);
  const imported = await importScene(survey, { keepsScenery: false });
  return { scene: await staged(survey.cast, imported), notes: imported.notes };
}
