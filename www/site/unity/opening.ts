// Opens a project's scene on the workbench, behind a dialog that shows progress. What is on the page stays until then.
import { html, nothing, render } from "lit";
import { asLabError } from "../../core/error.js";
import { init } from "../../core/loader.js";
import type { Scene } from "../../core/scene.js";
import { Simulation } from "../../core/simulation.js";
import { firstChoice } from "../../unity/choice.js";
import { importScene, type Survey, surveyScene } from "../../unity/importer.js";
import { moversOf } from "../../unity/movers.js";
import { ImportError } from "../../unity/notes.js";
import { hasRigidbody } from "../../unity/player.js";
import { Reader, type Watcher } from "../../unity/reader.js";
import type { ScriptFile } from "../../unity/sources.js";
import { wordProblem } from "../../words/index.js";
import type { Picked, Site } from "../context.js";
import { inHand } from "./in-hand.js";
import { modal } from "./modal.js";
import { offerScripts } from "./offer.js";
import { sourcesOf } from "./picked.js";
import { staged } from "./staging.js";
import { say } from "./words.js";

/** Enough of the compiler's work for the browser to compile most of the compiler. */
const WARM_UP = {
  scripts: {
    A: "class A : MonoBehaviour { public float f; void Update() { if (Input.anyKey) GetComponent<Rigidbody>().AddForce(f * transform.up); } }",
  },
  bodies: [{ components: [{ script: "A" }] }],
};

/** The right folder was chosen, but it holds only scripts. */
class NoScene extends Error {
  constructor(readonly movers: ScriptFile[]) {
    super();
  }
}

/** Loads what will run the scene, while the reader chooses or the files are read. What fails is reported when it is needed. */
export function prepare(): void {
  const warm = (): void => {
    const sim = new Simulation({ version: 1, ...WARM_UP });
    sim.step(2);
    sim.free();
  };
  void Promise.allSettled([import("../workbench/page.js"), init().then(warm)]);
}

export function openProject(site: Site, picked: Picked[]): Promise<void> {
  prepare();
  return withProgress(site, async (watcher) => {
    const sources = await sourcesOf(picked, watcher);
    const reader = new Reader(sources, watcher);
    const isProject = reader.paths.some((path) => /(^|\/)Assets\//.test(path));
    if (isProject && !reader.paths.some((path) => /\.(unity|prefab)$/i.test(path)))
      throw new NoScene(await moversOf(reader));
    const { survey, faults, scenes } = await firstChoice(reader);
    const open = (other: string): Promise<void> =>
      withProgress(site, async (anew) => {
        await show(site, await stage(await surveyScene(new Reader(sources, anew), other), []));
      });
    const scene = await stage(survey, faults);
    const movers = survey.player && hasRigidbody(survey.player) ? [] : await moversOf(reader);
    Object.assign(inHand, { scenes, movers, open });
    await show(site, scene);
  });
}

async function stage(survey: Survey, faults: ImportError[]): Promise<Scene> {
  const { project } = survey.cast;
  const imported = await importScene(survey, { keepsScenery: false });
  imported.notes.unshift(...faults.map((fault) => fault.asNote()));
  await project.reader.pause();
  const scene = await staged(survey.cast, imported);
  await project.reader.pause();
  return scene;
}

function show(site: Site, scene: Scene): Promise<void> {
  return site.open({ page: "workbench", setup: { scene } });
}

async function withProgress(site: Site, work: (watcher: Watcher) => Promise<void>): Promise<void> {
  const { dialog, signal } = modal();
  const update = (file: string, trouble?: string, movers: ScriptFile[] = []): unknown =>
    render(
      html`<h2 id="importing">${say(site, trouble ? "failed" : "reading")}</h2>
        ${trouble ? html`<p class="refusal" role="alert">${trouble}</p>` : html`<progress aria-labelledby="importing"></progress><p class="file quiet">${file}</p>`}
        ${offerScripts(site, movers, () => dialog.close())}
        <div class="row"><p class="grow">${trouble ? nothing : say(site, "private")}</p>
          <button type="button" @click=${() => dialog.close()}>${site.say(trouble ? "close" : "cancel")}</button></div>`,
      dialog,
    );
  update("");
  dialog.showModal();
  try {
    await work({ signal, onFile: update });
    dialog.close();
    document.querySelector("main")?.focus({ preventScroll: true });
  } catch (thrown) {
    if (signal.aborted) return;
    if (thrown instanceof NoScene) return void update("", say(site, "noScene"), thrown.movers);
    update(
      "",
      thrown instanceof ImportError
        ? thrown.words[site.language]
        : wordProblem(site.language, asLabError(thrown).problem),
    );
  }
}
