// Messages are written in English, and locale/es.po translates them. scripts.py makes spanish.js from it.

import { recall, remember } from "./memory.js";
import spanish from "./spanish.js";

/** `chosen` is this player's own. Until they choose, the page speaks the table's. */
export const language = {
  chosen: recall("language"),
  spoken: recall("language") ?? (navigator.language.startsWith("en") ? "en" : "es"),
};

export function choose(code) {
  language.chosen = code;
  language.spoken = code;
  remember("language", code);
}

function worded(forms, at, values) {
  const text = ((language.spoken === "es" && spanish[forms[0]]) || forms)[at];
  return text.replace(/\{(\w+)\}/g, (_whole, name) => values[name]);
}

export const _ = (text, values = {}) => worded([text], 0, values);

export const plural = (one, many, n, values = {}) => worded([one, many], n === 1 ? 0 : 1, { n, ...values });

export const listing = (names) => new Intl.ListFormat(language.spoken).format(names);
