import course from "../../../lessons/course.json";
import { lessonText } from "../../model/lessons.js";
import type { SiteWord } from "../words.js";

/** The lessons by theme, in the order in which each leads on to the next. */
export const THEMES: { title: SiteWord; lessons: string[] }[] = course.map(({ theme, lessons }) => ({
  title: `${theme}Theme` as SiteWord,
  lessons: lessons.filter((id) => lessonText(id, "en")),
}));

export const LESSONS: string[] = THEMES.flatMap(({ lessons }) => lessons);
export const DEMOS: string[] = THEMES[0]?.lessons ?? [];
