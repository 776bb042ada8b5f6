// What the site's lists say of every lesson. The rest of a lesson's words comes when it is opened.
import type { LessonText } from "../model/lessons.js";
import type { Language } from "../words/language.js";

type Entry = Pick<LessonText, "title" | "question" | "symptoms">;

const titles = import.meta.glob<string>("../../lessons/*/{en,ja}.json", { eager: true, import: "title" });
const questions = import.meta.glob<string>("../../lessons/*/{en,ja}.json", {
  eager: true,
  import: "question",
});
const symptoms = import.meta.glob<Entry["symptoms"]>("../../lessons/*/{en,ja}.json", {
  eager: true,
  import: "symptoms",
});

export function lessonEntry(id: string | undefined, language: Language): Entry | undefined {
  const file = `../../lessons/${id}/${language}.json`;
  const title = titles[file];
  return title === undefined
    ? undefined
    : { title, question: questions[file] ?? "", symptoms: symptoms[file] ?? [] };
}
