// A uPlot chart as an element, which gives it a place to be made, resized and destroyed.
import { html, LitElement, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import type UPlot from "uplot";
import uPlotStyles from "uplot/dist/uPlot.min.css?inline";
import type { Chart } from "../element/panels/plots.js";
import { figure } from "../words/numbers.js";

const HEIGHT = 230;

export class PlotElement extends LitElement {
  static override properties = { chart: {}, time: {} };
  static override styles = unsafeCSS(`${uPlotStyles}
    :host { display: block; height: ${HEIGHT}px; overflow: hidden; touch-action: pan-y }
    .now { position: absolute; top: 0; bottom: 0; border-left: 2px solid var(--text); pointer-events: none }`);

  declare chart: Chart | undefined;
  /** Where the timeline is, in s. A press or a drag on the chart sends a `scrub` event with a new one. */
  declare time: number;

  #plot: UPlot | undefined;
  #look = "";
  readonly #cursor = Object.assign(document.createElement("div"), { className: "now" });
  readonly #observer = new ResizeObserver(() =>
    this.#plot?.setSize({ width: this.clientWidth, height: HEIGHT }),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
    this.requestUpdate("chart");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#plot?.destroy();
    this.#plot = undefined;
  }

  protected override render(): TemplateResult {
    return html`<div></div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("chart")) void this.#draw();
    this.#cursor.style.left = `${(100 * this.time) / (this.chart?.duration ?? 1)}%`;
  }

  async #draw(): Promise<void> {
    // Loaded on first use.
    const { default: Plot } = await import("uplot");
    const { chart } = this;
    if (!chart || !this.isConnected) return;
    const data = [
      chart.times,
      ...chart.lines.map(({ values }) => values.map((value) => (Number.isFinite(value) ? value : null))),
    ] as UPlot.AlignedData;
    const look = JSON.stringify([
      chart.duration,
      chart.unit,
      chart.dark,
      chart.lines.map(({ color }) => color),
    ]);
    if (this.#plot && look === this.#look) return this.#plot.setData(data);
    this.#plot?.destroy();
    this.#look = look;
    this.#plot = new Plot(
      options(chart, this.clientWidth),
      data,
      this.renderRoot.querySelector("div") ?? undefined,
    );
    const { over } = this.#plot;
    const scrub = (event: PointerEvent): void => {
      if (event.buttons !== 1) return;
      const { left, width } = over.getBoundingClientRect();
      this.dispatchEvent(
        new CustomEvent("scrub", { detail: ((event.clientX - left) / width) * chart.duration }),
      );
    };
    over.append(this.#cursor);
    over.addEventListener("pointerdown", scrub);
    over.addEventListener("pointermove", scrub);
  }
}

function options({ duration, unit, dark, lines }: Chart, width: number): UPlot.Options {
  const rule = { stroke: dark ? "#ffffff1c" : "#1c243818", width: 1 };
  const axis = (suffix: string): UPlot.Axis => ({
    stroke: dark ? "#b3bdd6" : "#525d78",
    grid: rule,
    ticks: rule,
    values: (_plot, ticks) => ticks.map((tick) => `${figure(tick)}${suffix}`),
  });
  return {
    width,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: [0, duration] } },
    axes: [
      { ...axis(" s"), size: 30 },
      { ...axis(""), label: unit, labelSize: 16, labelFont: "12px system-ui", size: 52 },
    ],
    // Each line is thinner than the one before, so that lanes that agree can all be seen.
    series: [
      {},
      ...lines.map(({ color, dash }, order) => ({
        stroke: color,
        dash,
        width: Math.max(3.5 - 0.6 * order, 1.5),
        points: { show: false },
      })),
    ],
  };
}
