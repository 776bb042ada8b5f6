// What a sentence is searched by, so that different ways of saying a thing share their terms.
import synonyms from "./synonyms.json";

/** Words that say nothing of which lesson is meant. */
const FILLER = new Set(
  `a an the my i me it its is are am be was do does did to of in on at for with and or but when why how what which
  that this so by as from has have get gets keeps just very unity`.split(/\s+/),
);

const STANDS_FOR = new Map(
  synonyms.flatMap((words) => words.map((word) => [word, words[0] ?? word] as const)),
);
/** Japanese has no spaces, so its synonyms are looked for anywhere, the longest first. */
const JAPANESE_SYNONYM = new RegExp(
  [...STANDS_FOR.keys()]
    .filter((word) => !/^[ -~]+$/.test(word))
    .sort((a, b) => b.length - a.length)
    .join("|"),
  "g",
);

export function termsOf(sentence: string): string[] {
  const text = sentence.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  const meant = [...text.matchAll(JAPANESE_SYNONYM)].map(([word]) => STANDS_FOR.get(word) ?? word);
  const words = (text.match(/[a-z]+|\d+/g) ?? []).filter((word) => !FILLER.has(word));
  const rest = text.replace(JAPANESE_SYNONYM, " ").match(/[ァ-ー]{2,}|\p{Script=Han}+/gu) ?? [];
  const terms = [
    ...words.map((word) => STANDS_FOR.get(word) ?? STANDS_FOR.get(stem(word)) ?? stem(word)),
    ...meant,
    ...rest,
  ];
  return [...new Set(terms)];
}

/** Enough to bring "jumps", "jumping" and "jumped" together. */
function stem(word: string): string {
  return word.replace(/(?<=\w{3})(ing|ed|(?<!s)s)$/, "");
}
