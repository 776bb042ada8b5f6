// The language and the theme in which the site opens.
import { type Language, pickLanguage } from "../words/language.js";
import { recall } from "./storage.js";

export function preferredLanguage(): Language {
  return pickLanguage([
    new URLSearchParams(location.search).get("lang"),
    recall("language"),
    ...navigator.languages,
  ]);
}

export function preferredTheme(chosen = recall("theme")): "light" | "dark" {
  return (chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches) ? "dark" : "light";
}
