// A figure's scripts, and what follows from changing one.
import { asLabError } from "../../../core/error.js";
import { analysingCore, guarded, toJson } from "../../../core/loader.js";
import type { Component } from "../../../core/scene.js";
import { Simulation } from "../../../core/simulation.js";
import type { FieldInfo } from "../../../core/types/FieldInfo.js";
import type { Problem } from "../../../core/types/Problem.js";
import { partsOf, pointerOf, valueAt } from "../../../model/pointer.js";
import { type Figure, freeName, is2D, put } from "./figure.js";
import { type Script, scriptOf } from "./links.js";

export function compile({ scripts, leaveOut }: Figure): {
  scripts?: Script[];
  problem?: Problem;
  faults?: Problem[];
} {
  try {
    const shown: Script[] = JSON.parse(
      guarded(() => analysingCore().components(toJson({ scripts, leaveOut }, "scene"))),
    );
    const { scripts: saved, records, faults } = Simulation.serialized({ scripts, leaveOut });
    return {
      faults,
      scripts: shown.map((script, index) => ({
        ...script,
        saved: saved[index] && { ...saved[index], records },
      })),
    };
  } catch (thrown) {
    return { problem: asLabError(thrown).problem };
  }
}

/** Returns its name. */
export function addScript(figure: Figure): string {
  const name = freeName(
    "NewScript",
    Object.keys(figure.scripts ?? {}),
    (stem, number) => `${stem}${number + 1}`,
  );
  const [body, vector, mode] = is2D(figure)
    ? ["Rigidbody2D", "Vector2", "ForceMode2D"]
    : ["Rigidbody", "Vector3", "ForceMode"];
  put(
    figure,
    ["scripts", name],
    `using UnityEngine;

public class ${name} : MonoBehaviour
{
    public float strength = 5f;

    void Start()
    {
        ${body} rb = GetComponent<${body}>();
        rb.AddForce(${vector}.right * strength, ${mode}.Impulse);
    }
}
`,
  );
  return name;
}

/** As in Unity, a file is named after its class. Returns the name that it now has. */
export function followClass(figure: Figure, scripts: Script[], name: string): string {
  const renamed = scriptOf(scripts, { script: name })?.class ?? name;
  if (isVaried(figure, name) || valueAt(figure.scripts, [renamed]) !== undefined) return name;
  put(figure, ["scripts", renamed], valueAt(figure.scripts, [name]));
  put(figure, ["scripts", name], undefined);
  for (const component of figure.bodies.flatMap(({ components = [] }) => components))
    if (component.script === name) component.script = renamed;
  return renamed;
}

/** Where one field has gone and one of its type has come, its values, controls and lanes go to the new name. */
export function followField(figure: Figure, before: Script[], scripts: Script[], source: string): void {
  const [was, is] = [before, scripts].map((all) => scriptOf(all, { script: source })?.fields ?? []);
  const onlyIn = (some: FieldInfo[] = [], others: FieldInfo[] = []): FieldInfo[] =>
    some.filter(({ name }) => !others.some((other) => other.name === name));
  const [[old, ...moreGone], [fresh, ...moreCome]] = [onlyIn(was, is), onlyIn(is, was)];
  if (!old || !fresh || moreGone.length + moreCome.length > 0 || old.typeName !== fresh.typeName) return;
  const move = (table: object | undefined, from: string, to: string): void => {
    if (!table || valueAt(table, [from]) === undefined) return;
    put(table, [to], valueAt(table, [from]));
    put(table, [from], undefined);
  };
  const isOfIt = (component: unknown): boolean => scriptOf(scripts, component ?? {})?.source === source;
  for (const { fields } of figure.bodies.flatMap(({ components = [] }) => components.filter(isOfIt)))
    move(fields, old.name, fresh.name);
  for (const { fields } of figure.lanes ?? []) move(fields, old.name, fresh.name);
  for (const { set = {} } of [...(figure.variants ?? []), ...(figure.lanes ?? [])])
    for (const path of Object.keys(set).map(partsOf))
      if (path[5] === old.name && isOfIt(valueAt(figure, path.slice(0, 4))))
        move(set, pointerOf(path), pointerOf(path.with(5, fresh.name)));
}

/** Drops the values of fields that the scripts no longer have, wherever they are set. */
export function dropStaleFields(figure: Figure, scripts: Script[]): void {
  const has = (script: Script | undefined, field: string): boolean =>
    !script ||
    [...script.fields, ...(script.saved?.fields ?? [])].some(({ name }) => name === field) ||
    (script.saved?.actions.includes(field) ?? false);
  const components = figure.bodies.flatMap((body) => body.components ?? []);
  for (const component of components)
    for (const field of Object.keys(component.fields ?? {}))
      if (!has(scriptOf(scripts, component), field)) put(component, ["fields", field], undefined);

  const swapped = scripts.filter(({ source }) => isVaried(figure, source));
  const isInUse = (field: string, among: Component[]): boolean =>
    [...swapped, ...among.map((component) => scriptOf(scripts, component))].some((script) =>
      has(script, field),
    );
  const isStale = ([part, ...path]: string[]): boolean => {
    if (part === "lanes" && path[1] === "set") return isStale(partsOf(path[2] ?? ""));
    if (part === "lanes")
      return path[1] === "fields" && path.length > 2 && !isInUse(path[2] ?? "", components);
    const component = valueAt(figure.bodies, path.slice(0, 3)) ?? {};
    return (
      part === "bodies" && path[3] === "fields" && path.length > 4 && !isInUse(path[4] ?? "", [component])
    );
  };
  for (const { set = {} } of [...(figure.variants ?? []), ...(figure.lanes ?? [])])
    for (const pointer of Object.keys(set)) if (isStale(partsOf(pointer))) delete set[pointer];
  for (const { fields = {} } of (figure.lanes ?? []).filter(({ scripts }) => !scripts))
    for (const field of Object.keys(fields)) if (!isInUse(field, components)) delete fields[field];
}

/** Whether a lane or a variant names a script. */
function isVaried({ lanes, variants }: Figure, script: string): boolean {
  const text = JSON.stringify([lanes, variants]);
  return text.includes(JSON.stringify(script)) || text.includes(`/${script}"`);
}
