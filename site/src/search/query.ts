/** What the reader typed: a date, and the words besides it. */
export interface Query {
  year?: number;
  day?: number;
  words: string[];
}

const EVENT = /\b(advent of code|aoc)(?![a-z])/g;
const PART = /\b(parte?|p) ?[12]\b/;
const YEAR = /\b(?:del? )?(20\d\d)(?!\d)/;
const NAMED_DAY = /(?<![a-z])(?:el )?(?:dia|day|d) ?(\d\d?)\b/;
// Beside other words, a number is one of them: «base 2».
const BARE_DAY = /^ *(\d\d?) *$/;

/** In lower case, without accents. «A*» is a word. */
export function words(text: string): string[] {
  const plain = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/\ba\*|[\p{L}\d]+/gu) ?? [];
}

/** Rough, but the same for the index and the query. */
export function singular(word: string): string {
  return word.replace(/(?<=..[aeiou][dlnr])es?$|(?<=...)s$/, "");
}

export function parseQuery(text: string): Query {
  let rest = words(text).join(" ").replace(EVENT, "");
  const take = (pattern: RegExp) => {
    const digits = rest.match(pattern)?.[1];
    rest = rest.replace(pattern, " ");
    return digits ? Number(digits) : undefined;
  };
  const year = take(YEAR);
  take(PART);
  const day = take(NAMED_DAY) ?? take(BARE_DAY);
  // «dia», while its number is still to be typed, narrows nothing.
  if (year) take(/^ *(?:d|di|dia|da|day) *$/);
  const left = words(rest);
  const isEmpty = !year && !day && !left.length;
  return { year, day, words: isEmpty ? words(text) : left };
}
