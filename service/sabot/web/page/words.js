// The page's own words. Sentences about the games come from the API, in the same language.

import en from "../words/en.json" with { type: "json" };
import es from "../words/es.json" with { type: "json" };
import et from "../words/et.json" with { type: "json" };
import ru from "../words/ru.json" with { type: "json" };
import zh from "../words/zh.json" with { type: "json" };
import { state } from "./store.js";

export const WORDS = { en, es, et, ru, zh };

export function language() {
  const wanted = [state.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => code in WORDS) ?? "en";
}

/** The words for `key` with their placeholders filled. A `count` chooses among plural forms. */
export function say(key, values = {}) {
  const words = WORDS[language()][key] ?? key;
  const form = words.other ? words[new Intl.PluralRules(language()).select(values.count)] : words;
  return form.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const number = (value, options) => new Intl.NumberFormat(language(), options).format(value);

export const percent = (fraction, options) =>
  number(fraction, { style: "percent", minimumFractionDigits: 2, ...options });
