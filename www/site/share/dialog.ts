// The Share dialog: a live preview, and the scene in each form that a platform takes.
import { html, nothing, render, type TemplateResult } from "lit";
import { asLabError } from "../../core/error.js";
import type { ForceModeLabElement } from "../../element/element.js";
import { copyOrSelect, download } from "../../element/transfer.js";
import { formatFor } from "../../model/arrangement.js";
import { lineOf } from "../../model/document.js";
import { packSetup } from "../../model/link.js";
import { ownParts } from "../../model/own-parts.js";
import { previewName } from "../../model/previews.js";
import { sceneFile } from "../../model/scene-file.js";
import type { Setup } from "../../model/setup.js";
import { say, type WordKey, wordProblem } from "../../words/index.js";
import type { Site } from "../context.js";
import { recall, remember } from "../storage.js";
import type { SiteWord } from "../words.js";
import { embedScript, siteArchive } from "./hosting.js";
import { gif, png, poster, svg } from "./images.js";
import { type Maker, Making } from "./making.js";
import {
  type Embed,
  elementSnippet,
  folderOf,
  iframeSnippet,
  isLocal,
  linkOf,
  markdownText,
  offlinePage,
  penData,
  posterName,
} from "./snippets.js";

const FORMS = ["Link", "Element", "Iframe", "CodePen", "Image", "File"] as const;
const EXTRAS = ["question", "line", "chart", "notice", "controls", "code", "more"] as const;
/** The widths of a blog's column, in px. */
const WIDTHS = { desktop: 740, phone: 343 } as const;
/** In px: the room that an iframe gives its open instruments, and the least in which it can open them. */
const FRAME = { instruments: 420, least: 600 };
const CODEPEN_PREFILL = "https://codepen.io/pen/define";
const THEMES = [undefined, "light", "dark"] as const;

export async function openShareDialog(site: Site, source: ForceModeLabElement, given?: Setup): Promise<void> {
  await source.ready.catch((error: unknown) => {
    // After a bad edit the last good run is still there to share.
    if (!source.lab.run) throw error;
  });
  const title = source.lab.text?.question || "ForceMode Lab";
  const held = await packed(given ?? source.setup);
  new ShareDialog(site, source, {
    ...held,
    language: site.language,
    panels: ["stage", ...ownPanels(held.setup, source)],
    open: false,
    title,
  }).open();
}

/** An author's own figure is shared with all that they have made for it. */
function ownPanels({ scene }: Setup, { lab }: ForceModeLabElement): string[] {
  const { line, chart, parameters, words } = ownParts(scene);
  const has = {
    question: words && lab.text?.question,
    line,
    chart,
    notice: words && lab.text?.notice?.length,
    controls: parameters?.some(({ primary }) => primary),
    more: parameters?.some(({ primary }) => !primary),
  };
  return Object.entries(has).flatMap(([panel, part]) => (part ? [panel] : []));
}

async function packed(setup: Setup): Promise<Pick<Embed, "setup" | "packed" | "state">> {
  return { setup, packed: await packSetup(setup), state: await packSetup({ ...setup, caption: undefined }) };
}

class ShareDialog {
  readonly #dialog = document.createElement("dialog");
  /** The reader may change things in it, so every form is made from it. */
  readonly #preview = document.createElement("forcemode-lab");
  #form: (typeof FORMS)[number] = "Link";
  #width: keyof typeof WIDTHS = innerWidth < 600 ? "phone" : "desktop";
  /** The preview's height at the width where it is tallest, for the iframe. */
  #height = 0;
  #base = folderOf(recall("address") ?? "") ?? new URL(".", location.href).href;
  #caption: string;
  /** The setup last asked for, as JSON. Packing it takes a moment, in which another may be asked for. */
  #wanted = "";
  #copied: { text: string; label: WordKey } | undefined;
  /** The file name of the picture last made, for the Markdown that shows it. */
  #picture: string | undefined;
  #trouble = "";
  #script: string | undefined;
  readonly #making = new Making(() => this.#update());

  constructor(
    readonly site: Site,
    readonly source: ForceModeLabElement,
    readonly embed: Embed,
  ) {
    this.#caption = embed.setup.caption ?? "";
  }

  open(): void {
    const { source } = this;
    const [dialog, preview, wasPlaying] = [this.#dialog, this.#preview, source.playing];
    source.pause();
    const close = (): void => dialog.close();
    addEventListener("popstate", close);
    dialog.setAttribute("aria-labelledby", "share-title");
    dialog.addEventListener("close", () => {
      removeEventListener("popstate", close);
      this.#making.cancel();
      dialog.remove();
      if (wasPlaying) source.play();
    });
    // Pressing a lesson's keys or turning its view raises no `change`.
    for (const type of ["change", "keyup", "pointerup", "click"])
      preview.addEventListener(type, () => setTimeout(() => this.#follow()));
    preview.setup = { ...this.embed.setup, caption: undefined };
    document.body.append(dialog);
    this.#update();
    dialog.showModal();
    void this.#measure();
    // A moment that the author has paused at is the one that they want a picture of.
    const step = source.lab.run?.step ?? 0;
    if (!wasPlaying) preview.addEventListener("load", () => preview.lab.seek(step), { once: true });
    void this.#try(async () => {
      this.#script = await embedScript();
    });
  }

  /** Takes up what was changed in the preview, and the caption. A script with an error has no run. */
  async #follow(): Promise<void> {
    const shown = this.#preview.lab.run ? this.#preview.setup : this.embed.setup;
    const setup = { ...shown, caption: this.#caption || undefined };
    this.embed.open = this.#preview.lab.tab !== undefined;
    const wanted = JSON.stringify([setup, this.embed.open]);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    await this.#try(async () => {
      const held = await packed(setup);
      if (wanted === this.#wanted) Object.assign(this.embed, held);
    });
    await this.#measure();
  }

  #update(change?: () => unknown): void {
    change?.();
    const { language, theme = this.site.theme, panels } = this.embed;
    // A link opens the lesson's whole page, in its reader's theme.
    const isLink = this.#form === "Link";
    const attributes = {
      lang: language,
      theme: isLink ? this.site.theme : theme,
      panels: isLink ? "all line" : panels.join(" "),
      caption: this.#caption,
      site: this.#base,
    };
    for (const [name, value] of Object.entries(attributes))
      if (this.#preview.getAttribute(name) !== value) this.#preview.setAttribute(name, value);
    render(this.#view(), this.#dialog);
  }

  #choose(change: () => unknown): void {
    this.#trouble = "";
    this.#making.cancel();
    this.#update(change);
    void this.#measure();
  }

  async #measure(): Promise<void> {
    const preview = this.#preview;
    if (!preview.isConnected) return;
    await preview.ready.catch(() => {});
    await preview.updateComplete;
    // Laid out as in a frame of its own, where this window's height does not cut the stage short.
    const drawer = preview.renderRoot.querySelector<HTMLElement>(".drawer");
    const heights = Object.values(WIDTHS).map((width) => {
      preview.style.cssText = `width: ${width}px; --fml-screen-height: 9999px`;
      return preview.offsetHeight + (drawer ? FRAME.instruments - drawer.offsetHeight : 0);
    });
    preview.style.cssText = "";
    this.#update(() => {
      this.#height = Math.max(...heights, this.embed.panels.includes("more") ? FRAME.least : 0) + 2;
    });
  }

  async #try(action: () => Promise<unknown>): Promise<void> {
    try {
      await action();
    } catch (thrown) {
      const { site } = this;
      const { problem } = asLabError(thrown);
      this.#trouble =
        problem.code === "internal"
          ? site.say("fetchFailed", (thrown as Error).message)
          : wordProblem(site.language, problem);
    }
    this.#update();
  }

  #view(): TemplateResult {
    const { site, embed } = this;
    const toggle = (panel: string) => (): void =>
      this.#choose(() => {
        embed.panels = embed.panels.includes(panel)
          ? embed.panels.filter((other) => other !== panel)
          : [...embed.panels, panel];
      });
    const setCaption = (event: Event): void => {
      this.#caption = (event.target as HTMLInputElement).value;
      // At once for the forms that spell it out.
      this.#choose(() => Object.assign(embed.setup, { caption: this.#caption || undefined }));
      void this.#follow();
    };
    const setTheme = (event: Event): void =>
      this.#choose(() =>
        Object.assign(embed, { theme: THEMES[(event.target as HTMLSelectElement).selectedIndex] }),
      );
    const lacking = [!lineOf(embed.setup) && "line", !ownParts(embed.setup.scene).chart && "chart"];
    const extras = EXTRAS.filter((panel) => !lacking.includes(panel));
    const looks = html`<b>${site.say("show")}</b>${extras.map((panel) => html`<label><input type="checkbox" .checked=${embed.panels.includes(panel)} @change=${toggle(panel)}>${site.say(`panel${panel}`)}</label>`)}
        <label>${site.say("theme")}<select @change=${setTheme}>
          ${THEMES.map((theme) => html`<option value=${theme ?? "auto"}>${site.say(`theme${theme ?? "auto"}`)}</option>`)}</select></label>`;
    const pressable = (label: string, isOn: boolean, choose: () => void): TemplateResult =>
      html`<button type="button" aria-pressed=${isOn} @click=${() => this.#choose(choose)}>${label}</button>`;
    return html`<div class="title"><h2 id="share-title">${site.say("shareTitle")}</h2>
        <button type="button" @click=${() => this.#dialog.close()}>${site.say("close")}</button></div>
      <div class="row">${FORMS.map((form) =>
        pressable(site.say(`form${form}`), form === this.#form, () => {
          this.#form = form;
        }),
      )}</div>
      ${this.#formView()}
      ${this.#trouble ? html`<p class="refusal" role="alert">${this.#trouble}</p>` : nothing}
      ${this.#form === "File" ? nothing : this.#hostingView()}
      <div class="row" role="group" aria-label=${site.say("show")}>
        ${this.#form === "Link" ? nothing : looks}
        <label class="grow">${site.say("caption")}<input type="text" .value=${this.#caption} @input=${setCaption}></label>
      </div>
      <div class="row"><b>${site.say("preview")}</b>
        ${(["desktop", "phone"] as const).map((width) =>
          pressable(site.say(width), width === this.#width, () => {
            this.#width = width;
          }),
        )}</div>
      <div class="preview" ?inert=${this.#making.what !== undefined} tabindex="0" role="group" aria-label=${site.say("preview")}><div .style=${`width: ${WIDTHS[this.#width]}px`}>
        ${this.#preview}
      </div></div>`;
  }

  #formView(): TemplateResult {
    const { site, embed } = this;
    const base = this.#base;
    const name = embed.setup.lesson ?? "scene";
    const action = (label: string, act: () => Promise<unknown>): TemplateResult =>
      html`<button type="button" class="primary" @click=${() => this.#try(act)}>${label}</button>`;
    const save = async (file: string, text: string, type: string): Promise<void> =>
      download(file, new Blob([text], { type }));
    const about = html`<p>${site.say(`about${this.#form}`)}</p>`;
    switch (this.#form) {
      case "Link":
        return html`${about}${this.#textView(linkOf(embed, base))}`;
      case "Element":
        return html`${about}${this.#textView(elementSnippet(embed, base))}${this.#posterView()}`;
      case "Iframe":
        return html`${about}${this.#textView(iframeSnippet(embed, base, this.#height || 440))}`;
      case "CodePen":
        return html`${isLocal(base) ? about : html`<p>${site.say("aboutCodePenHosted")}</p>`}
          <form action=${CODEPEN_PREFILL} method="post" target="_blank" rel="noopener">
            <input type="hidden" name="data" .value=${penData(embed, base, isLocal(base) ? this.#script : undefined)}>
            <button type="submit" class="primary" ?disabled=${isLocal(base) && !this.#script}>${site.say("openCodePen")}</button></form>`;
      case "Image":
        return html`${about}${this.#picturesView(name)}
          ${this.#textView(`[![${markdownText(embed.title)}](${this.#picture ?? `${name}.gif`})](${linkOf(embed, base)})`)}`;
      case "File":
        return html`${about}<div class="row">
          ${action(site.say("saveHtml"), async () => save(`${name}.html`, offlinePage(embed, this.#script ?? (await embedScript())), "text/html"))}
          ${action(site.say("saveScene"), () => save(`${name}.json`, sceneFile(embed.setup), "application/json"))}</div>`;
    }
  }

  #textView(text: string): TemplateResult {
    const copy = async (): Promise<void> => {
      this.#copied = { text, label: await copyOrSelect(text, this.#dialog.querySelector("textarea")) };
      this.#update();
    };
    const label = this.#copied?.text === text ? this.#copied.label : "copy";
    return html`<div class="snippet"><textarea readonly rows="3" aria-label=${this.site.say(`form${this.#form}`)} .value=${text}></textarea>
      <button type="button" class="primary" aria-live="polite" @click=${copy}>${say(this.site.language, label)}</button></div>`;
  }

  #picturesView(name: string): TemplateResult {
    const { lab } = this.#preview;
    const format = formatFor(WIDTHS[this.#width]);
    const button = (label: SiteWord, file: string, make: Maker): TemplateResult =>
      this.#makerView(label, file, async (pause) => {
        const made = await make(pause);
        if (made) this.#picture = file;
        return made;
      });
    return html`<div class="row">
      ${button("makeGif", `${name}.gif`, (pause) => gif(lab, format, pause))}
      ${button("saveSvg", `${name}.svg`, (pause) => svg(lab, format, this.embed.theme ?? "auto", pause))}
      ${button("savePng", `${name}.png`, async () => lab.run && png(lab, lab.run, format))}
      ${this.#progressView()}</div>`;
  }

  /** A lesson's usual settings have posters among the hosted files already. */
  #posterView(): TemplateResult | typeof nothing {
    const { embed } = this;
    if (previewName(embed.setup)) return nothing;
    const file = posterName(embed);
    const make: Maker = async (pause) => {
      const made = await poster(this.#preview.lab, pause);
      embed.poster = file;
      return made;
    };
    return html`<div class="row">${this.#makerView("savePoster", file, make)}${this.#progressView()}
      <p class="grow">${this.site.say(embed.poster === file ? "posterSaved" : "aboutPoster", file)}</p></div>`;
  }

  /** One button both makes a file and cancels that, so that it keeps the focus. */
  #makerView(label: SiteWord, file: string, make: Maker): TemplateResult {
    const making = this.#making;
    const start = async (): Promise<void> => {
      this.#trouble = "";
      const made = await making.run(label, make);
      if (made instanceof Blob) download(file, made);
      else if (made !== "cancelled") this.#trouble = this.site.say("pictureTooLarge");
    };
    const isMine = making.what === label;
    return html`<button type="button" class="primary" ?disabled=${!isMine && making.what !== undefined}
      @click=${() => (isMine ? making.cancel() : this.#try(start))}>${this.site.say(isMine ? "cancel" : label)}</button>`;
  }

  #progressView(): TemplateResult | typeof nothing {
    const { what, share } = this.#making;
    return what
      ? html`<progress aria-label=${this.site.say("pictureProgress")} .value=${share}></progress>`
      : nothing;
  }

  #hostingView(): TemplateResult {
    const { site } = this;
    const setAddress = (event: Event): void => {
      const typed = (event.target as HTMLInputElement).value;
      const folder = folderOf(typed);
      if (folder || !typed.trim()) remember("address", folder);
      this.#update(() => {
        this.#trouble = folder || !typed.trim() ? "" : site.say("badAddress");
        this.#base = folder ?? (typed.trim() ? this.#base : new URL(".", location.href).href);
      });
    };
    const saveSite = async (): Promise<void> => download("forcemode-lab.zip", await siteArchive());
    // A pen carries the script itself.
    const mustHost = isLocal(this.#base) && this.#form !== "CodePen";
    return html`<div class="hosting ${mustHost ? "local" : ""}">
      ${mustHost ? html`<p>${site.say("onlyLocal")}</p>` : nothing}
      <div class="row"><button type="button" @click=${() => this.#try(saveSite)}>${site.say("saveSite")}</button>
        <label class="grow">${site.say("address")}<input type="text" inputmode="url" .value=${this.#base} @change=${setAddress}></label></div>
    </div>`;
  }
}
