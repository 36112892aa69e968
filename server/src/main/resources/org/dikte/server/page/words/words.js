// The page's language. Texts are written in English where they are used, and looked up from there.

import { TURKISH } from "./turkish.js";

let language = "en";

/** @param {string | undefined} chosen "en" or "tr"; by default the browser's */
export function useLanguage(chosen) {
  language = chosen || (navigator.language.startsWith("tr") ? "tr" : "en");
  document.documentElement.lang = language;
}

export function pageLanguage() {
  return language;
}

/**
 * A text in the page's language, with each {name} filled in.
 * @param {string} english
 * @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
  const text = language === "tr" ? (TURKISH[english] ?? english) : english;
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
