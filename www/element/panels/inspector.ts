// The chosen body's settings, under the names and in the order of Unity's Inspector.
// The names stay English in Japanese too, as they are in the Editor and in tutorials.
import { html, nothing, type TemplateResult } from "lit";
import type { Body } from "../../core/scene.js";
import type { BodyInfo } from "../../core/types/BodyInfo.js";
import type { FieldInfo } from "../../core/types/FieldInfo.js";
import type { LaneInfo } from "../../core/types/LaneInfo.js";
import { nicify } from "../../model/csharp.js";
import { layersOf } from "../../model/layers.js";
import type { Run } from "../../model/run.js";
import { AXES } from "../../model/series.js";
import type { Place } from "../../model/setup.js";
import { own } from "../../words/index.js";
import { vectorText } from "../../words/numbers.js";
import {
  bodyField,
  checkField,
  choiceField,
  laneField,
  type NumberField,
  numberBox,
  numberField,
  refusalOf,
} from "../fields.js";
import type { Lab } from "../lab.js";

export function inspector(lab: Lab, run: Run): TemplateResult {
  const lane = run.info.lanes[lab.chosen.lane];
  const body = lane?.bodies[lab.chosen.body];
  const reset = (): void =>
    lab.change(
      () => ({ ...lab.setup, edits: lab.setup.edits?.filter(([place]) => place[0] === "scripts") }),
      true,
    );
  return html`<div class="bar">${laneField(lab)}${bodyField(lab)}
      <span class="end"><button type="button" ?disabled=${!lab.setup.edits?.length} @click=${reset}>${lab.say("reset")}</button></span></div>
    <p class="quiet">${lab.say("inspectorNote")}</p>
    <div class="components">
      ${body && placement(lab, body, writtenBody(run, lab.chosen.lane, body.name))}
      ${body?.rigidbody ? rigidbody(lab, run, body) : nothing}
      ${body?.components.map(({ script, fields }) =>
        group(
          `${nicify(script)} (Script)`,
          fields.map((field) => scriptField(lab, run, ["fields", body.name, script, field.name], field)),
        ),
      )}
      ${lane && group("Project Settings", project(lab, lane))}
    </div>`;
}

function group(title: string, fields: unknown): TemplateResult {
  return html`<fieldset class="form"><legend>${title}</legend>${fields}</fieldset>`;
}

function fact(label: string, text: unknown): TemplateResult | typeof nothing {
  if (text == null || text === "") return nothing;
  return html`<div class="field"><span>${label}</span><span class="quiet">${text}</span></div>`;
}

function writtenBody({ scene }: Run, lane: number, name: string): Body {
  return { ...scene.bodies.find((body) => body.name === name), ...own(scene.lanes?.[lane]?.bodies, name) };
}

/** As in Unity, a child's Position is from its parent. The workbench edits the rest. */
function placement(lab: Lab, { name, position }: BodyInfo, written: Body): TemplateResult {
  const { parent, tag, layer, scale, collider, colliders = [] } = written;
  const shown = parent == null ? position : [...(written.position ?? [0, 0, 0])];
  const shapes = [collider ?? [], colliders]
    .flat()
    .map(({ shape, isTrigger }) => nicify(shape) + (isTrigger ? " (Is Trigger)" : ""));
  return group(
    "Transform",
    html`${vector(lab, ["bodies", name, "position"], "Position", shown)}${fact("Scale", scale && vectorText([...scale]))}
      ${fact("Parent", typeof parent === "number" ? lab.bodies.find(({ index }) => index === parent)?.name : parent)}
      ${fact("Tag", tag)}${fact("Layer", layer)}${fact("Colliders", shapes.join(", "))}`,
  );
}

function idOf(place: Place): string {
  return encodeURIComponent(place.join("-"));
}

function number(
  lab: Lab,
  place: Place,
  label: string,
  value: number,
  more: Partial<NumberField> = {},
): TemplateResult {
  return numberField(lab, {
    id: idOf(place),
    label,
    value,
    min: 0,
    set: (typed) => lab.edit(place, typed),
    ...more,
  });
}

function vector(lab: Lab, place: Place, label: string, parts: number[]): TemplateResult {
  const fields = parts.map((value, index): NumberField & { axis: string } => {
    const axis = "XYZW".charAt(index);
    return {
      id: `${idOf(place)}-${axis}`,
      axis,
      label: `${label} ${axis}`,
      value,
      set: (typed) => lab.edit(place, parts.with(index, typed)),
    };
  });
  return html`<div class="field vector" role="group" aria-label=${label}><span>${label}</span>
    <span class="inputs">${fields.map((field) => html`<span class="unit" aria-hidden="true">${field.axis}</span>${numberBox(lab, field)}`)}</span>
    ${refusalOf(
      lab,
      fields.map(({ id }) => id),
    )}</div>`;
}

function rigidbody(lab: Lab, run: Run, body: BodyInfo): TemplateResult {
  const at = (key: string): Place => ["bodies", body.name, key];
  const flag = (key: "useGravity" | "isKinematic"): TemplateResult =>
    checkField(nicify(key), body[key], (on) => lab.edit(at(key), on));
  const freeze = (what: "Position" | "Rotation", axes: readonly string[] = AXES): TemplateResult => {
    const boxes = axes.map((axis) => {
      const name = `Freeze${what}${axis.toUpperCase()}`;
      const set = (on: boolean): void =>
        lab.edit(at("constraints"), [
          ...body.constraints.filter((other) => other !== name),
          ...(on ? [name] : []),
        ]);
      return checkField(axis.toUpperCase(), body.constraints.includes(name), set);
    });
    return html`<div class="field" role="group" aria-label="Freeze ${what}"><span>Freeze ${what}</span><span class="inputs">${boxes}</span></div>`;
  };
  const massAndDamping = html`${number(lab, at("mass"), "Mass", body.mass, { min: 1e-7, max: 1e9, unit: "kg" })}
    ${number(lab, at("linearDamping"), "Linear Damping (Drag)", body.linearDamping)}
    ${number(lab, at("angularDamping"), "Angular Damping (Angular Drag)", body.angularDamping)}`;
  const interpolate = choiceField(
    "Interpolate",
    body.interpolate ? "Interpolate" : "None",
    [
      ["None", "None"],
      ["Interpolate", "Interpolate"],
    ],
    (choice) => lab.edit(at("interpolation"), choice),
  );
  const gravityScale = run.gravityScale(lab.chosen.lane, lab.chosen.body);
  if (gravityScale !== undefined) {
    const bodyType = choiceField(
      "Body Type",
      body.isKinematic ? "Kinematic" : "Dynamic",
      [
        ["Dynamic", "Dynamic"],
        ["Kinematic", "Kinematic"],
      ],
      (choice) => lab.edit(at("bodyType"), choice),
    );
    // A scene that is 2D only by its scripts takes none of the keys that are 2D's alone.
    const [kind, gravity] =
      run.scene.world?.physics === "2D"
        ? [bodyType, number(lab, at("gravityScale"), "Gravity Scale", gravityScale, { min: -1e6, max: 1e6 })]
        : [flag("isKinematic"), flag("useGravity")];
    return group(
      "Rigidbody 2D",
      html`${kind}${massAndDamping}${gravity}${interpolate}${freeze("Position", ["x", "y"])}${freeze("Rotation", ["z"])}`,
    );
  }
  return group(
    "Rigidbody",
    html`${massAndDamping}
      ${fact("Inertia Tensor", vectorText(body.inertiaTensor))}
      ${fact("Inertia Tensor Rotation", vectorText(body.inertiaTensorRotation))}
      ${flag("useGravity")}${flag("isKinematic")}${interpolate}${freeze("Position")}${freeze("Rotation")}
      ${number(lab, at("maxAngularVelocity"), "Max Angular Velocity", body.maxAngularVelocity, { unit: "rad/s" })}`,
  );
}

function mask(run: Run, label: string, bits: number, set: (bits: number) => void): TemplateResult {
  const boxes = Object.entries(layersOf(run.scene)).map(([name, layer]) =>
    checkField(name, (bits & (1 << layer)) !== 0, () => set(bits ^ (1 << layer))),
  );
  return html`<div class="field" role="group" aria-label=${label}><span>${label}</span><span class="inputs layers">${boxes}</span></div>`;
}

function scriptField(lab: Lab, run: Run, place: Place, field: FieldInfo): TemplateResult {
  const [label, value] = [nicify(field.name), field.value as unknown];
  const lane = run.info.lanes[lab.chosen.lane];
  const set = (changed: unknown): void => lab.edit(place, changed);
  const control = (): unknown => {
    if (field.list) return fact(label, JSON.stringify(value));
    if (field.typeName === "LayerMask") return mask(run, label, Number(value), set);
    switch (field.kind) {
      case "float":
      case "int": {
        const [min, max] = field.range ?? [-1e18, 1e18];
        const slider: NumberField["slider"] = field.range && [
          min,
          max,
          field.kind === "int" ? 1 : (max - min) / 100,
        ];
        return number(lab, place, label, Number(value), { min, max, slider });
      }
      case "bool":
        return checkField(label, value === true, set);
      case "vector":
        return vector(lab, place, label, value as number[]);
      case "enum":
        if (field.typeName === "ForceMode" && lane?.mode)
          return fact(label, `${lane.mode} (${lab.say("setByLane")})`);
        return choiceField(
          label,
          String(value),
          field.options.map((option) => [option, option]),
          set,
        );
      case "reference": {
        const names = new Set([String(value ?? ""), "", ...(lane?.bodies ?? []).map(({ name }) => name)]);
        return choiceField(
          label,
          String(value ?? ""),
          [...names].map((name) => [name, name || `None (${field.typeName})`]),
          (name) => set(name || null),
        );
      }
      default:
        return html`<label class="field"><span>${label}</span><input type="text" .value=${String(value)}
          @change=${(event: Event) => set((event.target as HTMLInputElement).value)}></label>`;
    }
  };
  return html`${field.header ? html`<b>${field.header}</b>` : nothing}<div data-field=${field.name} title=${field.tooltip ?? nothing}>${control()}</div>`;
}

function project(lab: Lab, lane: LaneInfo): TemplateResult {
  return html`${number(lab, ["world", "fixedDeltaTime"], "Fixed Timestep", lane.fixedDeltaTime, { min: 0.0001, max: 1, unit: "s" })}
    ${vector(lab, ["world", "gravity"], "Gravity", lane.gravity)}`;
}
