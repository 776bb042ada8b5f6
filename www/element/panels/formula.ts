// Each lane's formula, with the numbers of its latest call put in.
import { html, nothing, type TemplateResult } from "lit";
import type { Run } from "../../model/run.js";
import { figure, vectorText } from "../../words/numbers.js";
import { laneName } from "../icons.js";
import type { Lab } from "../lab.js";
import { arithmetic, awaited, explained } from "./explained.js";

export function formula(lab: Lab, run: Run): TemplateResult | typeof nothing {
  const watched = new Set(run.info.view.readouts.map(({ body }) => body));
  const bodies = lab.bodies.filter(({ index, rigidbody }) => rigidbody && watched.has(index)).slice(0, 3);
  if (bodies.length === 0) return nothing;
  const lanes = lab.lanes.map((lane) => {
    const lines = bodies.flatMap(({ index, name }) =>
      line(lab, run, lane.index, index, bodies.length > 1 ? lab.word(name) : ""),
    );
    return html`<li .style=${lane.style}>${laneName(lane.shape, lane.name)}
      <div>${lines.length > 0 ? lines : html`<p class="quiet">${lab.say("noCallYet")}</p>`}</div></li>`;
  });
  return html`<div class="formula"><h3>${lab.say("formulaTitle")}</h3><ul>${lanes}</ul></div>`;
}

function line(lab: Lab, run: Run, lane: number, body: number, name: string): TemplateResult[] {
  const { pushes, pushStep } = run.status(lane, body);
  if (pushStep === null) return [];
  const record = explained(lab, run, "formula", lane, body, pushStep);
  if (!record) return [awaited(lab, run, pushStep)];
  const term = record.terms.find(({ mode, value }) => mode && value.some((part) => part !== 0));
  if (!term) return [];
  const isTorque = term.cause === "AddTorque";
  const gain = `${figure(Math.hypot(...(isTorque ? term.angular : term.linear)))} ${isTorque ? "rad/s" : "m/s"}`;
  const [written, value] = [term.written, term.value].map((vector) => figure(Math.hypot(...vector)));
  const info = run.info.lanes[lane]?.bodies[body];
  const sum = arithmetic(term, record, false);
  const notes = [
    written !== value && lab.say("converted", written, value),
    isTorque && info && sum.endsWith("I") && `I = ${vectorText(info.inertiaTensor)} kg·m²`,
    isTorque &&
      info &&
      sum.endsWith("I") &&
      `inertiaTensorRotation = ${vectorText(info.inertiaTensorRotation)}`,
    lab.say("calls", pushes),
  ];
  return [
    html`<p><span class="quiet">${name}</span> <span class="sum">${isTorque ? "Δω" : "Δv"} = ${sum === gain ? "" : `${sum} = `}<b>${gain}</b></span>
    <span class="quiet">(${notes.filter(Boolean).join("; ")})</span></p>`,
  ];
}
