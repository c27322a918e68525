// A worker, so that indexing never holds up the reader's typing.
import { expose } from "comlink";
import MiniSearch, { type SearchOptions, type SearchResult } from "minisearch";
import { fetchPacked } from "../assets";
import { parseQuery, singular, words } from "./query";

/** Written by builder/search.py. Only a day has an `original` title. */
interface Entry {
  url: string;
  title: string;
  original?: string;
  description: string;
  sections: [anchor: string, words: string][];
}

/** It holds nothing of a page's text but the words that were asked for. */
export interface Hit extends Omit<Entry, "sections"> {
  year?: number;
  day?: number;
  mentions?: string[];
}

type Page = Entry & Hit;

const NAMES = ["title", "original"];
const TECHNIQUE_BOOST = 3;
const TYPOS_PER_LETTER = 0.2;
const MOST_HITS = 20;
const pages = new Map<string, Page>();
const index = new MiniSearch({
  idField: "url",
  fields: [...NAMES, "description", "text"],
  tokenize: words,
  processTerm: singular,
  searchOptions: {
    combineWith: "AND",
    prefix: (word, at, all) =>
      !/\d/.test(word) && (word.length > 3 || at === all.length - 1),
    boost: { title: 4, original: 4, description: 2 },
    boostDocument: (url) => (isTechnique(url) ? TECHNIQUE_BOOST : 1),
  },
});

function isTechnique(url: string): boolean {
  return url.startsWith("tecnicas/");
}

async function load(address: string): Promise<void> {
  const [entries] = await fetchPacked<Entry[]>(address);
  for (const entry of entries) {
    const [year, day] = entry.url.match(/\b\d+\b/g)?.map(Number) ?? [];
    pages.set(entry.url, { ...entry, year, day });
    const text = entry.sections.map(([, found]) => found).join(" ");
    index.add({ ...entry, text });
  }
}

/** The best hits, and how many pages there are in all. */
function search(text: string): [Hit[], number] {
  const { year, day, words: asked } = parseQuery(text);
  const fits = (page: Page) =>
    (!year || page.year === year) && (!day || page.day === day);
  if ((year && day) || !asked.length) {
    const dated = year || day ? [...pages.values()].filter(fits) : [];
    return [dated.slice(0, MOST_HITS).map(top), dated.length];
  }
  const find = (options: SearchOptions) =>
    index
      .search(asked.join(" "), options)
      .filter((result) => fits(pageOf(result)));
  const mentioning = find({});
  const fuzzy = mentioning.length ? false : TYPOS_PER_LETTER;
  const named = find({ fields: NAMES, fuzzy }).map(pageOf);
  // To list a day's technique beside it would give away its solution.
  const namesADay = named.some((page) => page.day);
  const others = mentioning.filter(
    (result) =>
      !named.includes(pageOf(result)) && !(namesADay && isTechnique(result.id)),
  );
  const hits = [...named.map(top), ...others.slice(0, MOST_HITS).map(inside)];
  return [hits.slice(0, MOST_HITS), named.length + others.length];
}

function pageOf({ id }: SearchResult): Page {
  return pages.get(id) as Page;
}

function top({ sections: _, ...hit }: Page): Hit {
  return hit;
}

/** Leads to the section by which the page has said every word. */
function inside(result: SearchResult): Hit {
  const page = pageOf(result);
  const isAbout = Object.values(result.match).every((fields) =>
    fields.some((field) => field !== "text"),
  );
  if (isAbout) return top(page);
  const said = page.sections.flatMap(([anchor, found], at) =>
    found.split(" ").map((word) => ({
      word,
      term: singular(words(word).join()),
      anchor,
      at,
    })),
  );
  const mentions = result.queryTerms.flatMap((asked) => {
    const begun = said.filter(({ term }) => term.startsWith(asked));
    return begun.find(({ term }) => term === asked) ?? begun[0] ?? [];
  });
  const anchor = mentions.toSorted((a, b) => b.at - a.at)[0]?.anchor;
  return {
    ...top(page),
    url: anchor ? `${page.url}#${anchor}` : page.url,
    mentions: mentions.map(({ word }) => word),
  };
}

const finder = { load, search };
export type Finder = typeof finder;
expose(finder);
