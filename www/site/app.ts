// The site: which page is shown, in which language and theme, and what surrounds it.
import { html, nothing, render, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { asLabError } from "../core/error.js";
import type { Problem } from "../core/types/Problem.js";
import type { ForceModeLabElement } from "../element/element.js";
import { textOf } from "../model/document.js";
import { downloadWords } from "../model/downloads.js";
import { isLink, unpackSetup } from "../model/link.js";
import { setupOfFile } from "../model/scene-file.js";
import { type Setup, scriptEditOf } from "../model/setup.js";
import { type Language, wordProblem } from "../words/index.js";
import type { Picked, Site } from "./context.js";
import { takeOverFirstScreen } from "./first-screen.js";
import { DEMOS } from "./pages/course.js";
import { footer, header, revealCurrentLink } from "./pages/frame.js";
import { homePage } from "./pages/home.js";
import { LessonPage } from "./pages/lesson.js";
import { withGoodParameters } from "./parameters.js";
import { preferredLanguage, preferredTheme } from "./preferences.js";
import { type Route, routeOfLink, routeOfQuery } from "./routes.js";
import { goTo, keepPlace, keptPlace, type Place } from "./scroll.js";
import { recall, remember } from "./storage.js";
import { whileWaiting } from "./waiting.js";
import { type SiteWord, siteWord } from "./words.js";

interface Page {
  render(): unknown;
  leave?(): void;
}

const PAGE_TITLES = {
  lesson: "sharedScene",
  script: "yourScript",
  workbench: "workbench",
  present: "sharedScene",
  documents: "myDocuments",
  unity: "unityTitle",
} as const;

const OF_A_PROJECT = /\.(unity|prefab|meta|zip|unitypackage)$/i;

export class App implements Site {
  language: Language = preferredLanguage();
  #chosenTheme = recall("theme");
  #route: Route | undefined;
  #page: Page = { render: () => nothing };
  /** The address last acted on, less any fragment that only names a part of the page. */
  #address: string | undefined;
  /** With no `what`, it is about a setting in the address. */
  #complaint: { what: string; problem: Problem } | undefined;

  #unsaved: Setup | undefined;

  get theme(): "light" | "dark" {
    return preferredTheme(this.#chosenTheme);
  }

  say(key: SiteWord, ...args: unknown[]): string {
    return siteWord(this.language, key, ...args);
  }

  share(lab: ForceModeLabElement, setup?: Setup): void {
    this.#loading(import("./share/dialog.js"))
      .then(({ openShareDialog }) => openShareDialog(this, lab, setup))
      .catch((thrown: unknown) => this.complain(this.say("share"), thrown));
  }

  complain(what: string, thrown: unknown): void {
    this.#complaint = { what, problem: asLabError(thrown).problem };
    this.refresh();
  }

  warnUnsaved(setup: Setup | undefined): void {
    const wasShown = this.#unsaved !== undefined;
    this.#unsaved = setup;
    if (wasShown !== (setup !== undefined)) this.refresh();
  }

  chooseFile(): void {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      accept: ".json,.cs,.txt,.zip,.unitypackage,.unity,.prefab,.meta",
      multiple: true,
    });
    input.addEventListener("change", () => this.openFiles([...(input.files ?? [])]));
    input.click();
  }

  openProject(picked: Picked[]): void {
    this.#loading(import("./unity/opening.js"))
      .then(({ openProject }) => openProject(this, picked))
      .catch((thrown: unknown) => this.complain(picked[0]?.name ?? "", thrown));
  }

  /** `entries` are the same things as `files`, where they were dropped. */
  async openFiles(files: File[], entries: FileSystemEntry[] = []): Promise<void> {
    if (files.length === 0) return;
    if (entries.some(({ isDirectory }) => isDirectory)) return this.openProject(entries);
    if (files.some(({ name }) => OF_A_PROJECT.test(name))) return this.openProject(files);
    const read = async (): Promise<Route> => {
      const setup = await (await import("./files.js")).readFiles(files);
      return routeOfLink(setup.scene ? setupOfFile(setup.scene) : setup);
    };
    try {
      await this.open(await this.#loading(read()));
    } catch (thrown) {
      this.complain(files.map(({ name }) => name).join(", "), thrown);
    }
  }

  async open(route: Route): Promise<void> {
    keepPlace();
    // Kept with the history entry, so that Back and a reload bring it back.
    history.pushState({ route }, "", `?page=${route.page === "lesson" ? "file" : route.page}`);
    this.#address = undefined;
    await this.follow();
  }

  /** Shows what the address asks for. A bad link leaves the present page as it is. */
  async follow(): Promise<void> {
    const place = keptPlace();
    if (this.#route) this.#writeLanguage();
    const isShared = isLink(location.hash);
    const address = location.search + (isShared ? location.hash : "");
    const kept = (history.state as { route?: Route } | null)?.route;
    if (address === this.#address && !kept) return goTo(place);
    this.#complaint = undefined;
    let route = kept ?? routeOfQuery(location.search);
    /** The link's page, where that is shown before the link has been checked. */
    let early: Page | undefined;
    try {
      const linked = kept || !isShared ? undefined : await unpackSetup(location.hash);
      const setup = linked && this.#mended(linked);
      // With no page to keep, a lesson's words and frame need not wait for the wasm.
      if (setup?.lesson !== undefined && !this.#route && !scriptEditOf(setup)) {
        await this.#show({ page: "lesson", setup }, address, place);
        early = this.#page;
      }
      if (setup) route = await this.#loading(routeOfLink(setup));
      if (early) return;
    } catch (thrown) {
      this.complain(this.say("thisLink"), thrown);
      if (this.#route && this.#page !== early) return;
    }
    await this.#show(route, address, place);
  }

  #loading<T>(work: Promise<T>): Promise<T> {
    return whileWaiting(this.say("downloading"), work);
  }

  async #show(route: Route, address: string, place: Place | undefined): Promise<void> {
    if (route.page === "lesson") route = { ...route, setup: this.#mended(route.setup) };
    const parts = Promise.all([this.#pageFor(route), wordsFor(route, this.language)]);
    // The home page is on show already, as its HTML has it.
    const [page] = await (route.page === "home" ? parts : this.#loading(parts));
    const isFirst = !this.#route;
    this.#page.leave?.();
    [this.#address, this.#route, this.#page] = [address, route, page];
    this.refresh();
    revealCurrentLink();
    if (!isFirst) document.querySelector("main")?.focus({ preventScroll: true });
    if (!isFirst || place || location.hash) await goTo(place);
  }

  /** A bad parameter is named, and its lesson opens without it. */
  #mended(setup: Setup): Setup {
    const [mended, fault] = withGoodParameters(setup);
    if (fault) this.#complaint = { what: "", problem: fault.problem };
    return mended;
  }

  async #pageFor(route: Route): Promise<Page> {
    if (route.page === "home") return { render: () => homePage(this) };
    if (route.page === "lesson") return new LessonPage(this, route.setup, route.unfinished);
    if (route.page === "workbench")
      return (await import("./workbench/page.js")).WorkbenchPage.open(this, route.setup);
    if (route.page === "present")
      return new (await import("./pages/present.js")).PresentPage(this, route.setup);
    if (route.page === "unity") {
      const { unityPage } = await import("./unity/page.js");
      import("./unity/opening.js").then(
        ({ prepare }) => prepare(),
        () => {},
      );
      return { render: () => unityPage(this) };
    }
    if (route.page === "documents") return (await import("./documents/page.js")).DocumentsPage.open(this);
    return (await import("./pages/script.js")).ScriptPage.open(this, route.setup);
  }

  /** A link to another page of the site changes the page without loading it again. */
  onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    const isPlain = event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (
      !link ||
      !isPlain ||
      link.target ||
      link.download ||
      !/^(\?|\.\/(#|$))/.test(link.getAttribute("href") ?? "")
    )
      return;
    event.preventDefault();
    const address = new URL(link.href);
    if (new URLSearchParams(location.search).has("lang")) address.searchParams.set("lang", this.language);
    keepPlace();
    history.pushState(null, "", address);
    // The workbench rewrites its address as it saves, so the same link may be asked for again.
    if (this.#route?.page === "workbench") this.#address = undefined;
    void this.follow();
  }

  async #switchLanguage(): Promise<void> {
    const language = this.language === "ja" ? "en" : "ja";
    await wordsFor(this.#route, language);
    this.language = language;
    remember("language", this.language);
    this.#writeLanguage();
    this.refresh();
    revealCurrentLink();
  }

  /** An address that names a language, as an earlier entry may, names the present one. */
  #writeLanguage(): void {
    const address = new URL(location.href);
    if ((address.searchParams.get("lang") ?? this.language) === this.language) return;
    address.searchParams.set("lang", this.language);
    this.#address = this.#address?.replace(location.search, address.search);
    history.replaceState(history.state, "", address);
  }

  #switchTheme(): void {
    this.#chosenTheme = this.theme === "dark" ? "light" : "dark";
    remember("theme", this.#chosenTheme);
    this.refresh();
  }

  refresh(): void {
    document.documentElement.lang = this.language;
    document.documentElement.dataset.theme = this.theme;
    document.title = this.#title();
    const switches = { language: () => this.#switchLanguage(), theme: () => this.#switchTheme() };
    // The home page is put aside whole, so that its demos come back as the reader left them.
    const content =
      this.#route?.page === "home" ? this.#page.render() : html`${keyed(this.#page, this.#page.render())}`;
    render(
      html`${header(this, switches, this.#route?.page)}${this.#complaintView()}${this.#unsavedView()}
        <main id="content" tabindex="-1">${cache(content)}</main>${footer(this)}`,
      document.body,
    );
    takeOverFirstScreen();
  }

  #title(): string {
    const route = this.#route;
    if (!route || route.page === "home") return `ForceMode Lab: ${this.say("tagline")}`;
    const text = textOf(route.setup, this.language);
    const subject =
      [text?.title, text?.question].filter(Boolean).join(": ") || this.say(PAGE_TITLES[route.page]);
    return `${subject} | ForceMode Lab`;
  }

  #unsavedView(): TemplateResult | typeof nothing {
    if (!this.#unsaved) return nothing;
    const save = (): Promise<void> =>
      import("./documents/saving-as-file.js")
        .then(({ saveAsFile }) => saveAsFile(this.#unsaved ?? {}))
        .catch((thrown: unknown) => this.complain(this.say("downloadWork"), thrown));
    return html`<div class="complaint" role="alert"><p>${this.say("notSaved")}</p>
      <button type="button" @click=${save}>${this.say("downloadWork")}</button></div>`;
  }

  #complaintView(): TemplateResult | typeof nothing {
    if (!this.#complaint) return nothing;
    const { what, problem } = this.#complaint;
    const dismiss = (): void => {
      this.#complaint = undefined;
      this.refresh();
    };
    return html`<div class="complaint" role="alert"><p><b>${what ? this.say("couldNotOpen", what) : this.say("badSetting")}</b> ${wordProblem(this.language, problem)}</p>
      <button type="button" @click=${dismiss}>${this.say("dismiss")}</button></div>`;
  }
}

function wordsFor(route: Route | undefined, language: Language): Promise<unknown> {
  const lessons = !route || route.page === "home" ? DEMOS : [route.setup.lesson];
  return Promise.all(lessons.map((lesson) => downloadWords(language, lesson)));
}
