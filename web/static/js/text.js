// The scripts' sentences, which come from the page: see `for_scripts` in web/render/sentences.py.
// The TV loads this, so it keeps to what its older browser understands.

import { $$ } from "./basics.js";

// As the page's language writes it: 1,500 or 1.500.
export const number = (value) => value.toLocaleString(document.documentElement.lang);

// The sentence of that name, with its places filled. One that has plural forms is chosen by the place `count`.
export function say(name, places = {}) {
  const sentence = Object.assign({}, ...$$(".sentences").map((given) => JSON.parse(given.textContent)))[name];
  if (!sentence) throw new Error(`The page has no sentence named ${name}`);
  const form = sentence.many ? sentence[places.count] || sentence.many : sentence;
  return form.replace(/\{(\w+)\}/g, (_, place) => (typeof places[place] === "number" ? number(places[place]) : places[place]));
}

// The whole number that somebody has typed, or NaN. Its thousands may be marked in the way of the page's language.
// A box of type="number" goes by the browser's language instead, and would take a German 1.000 for 1.
export function wholeNumber(typed) {
  const text = typed.trim().replace("−", "-");
  const mark = number(1000000).replace(/\d/g, "").charAt(0);
  const groups = text.replace(/^[+-]/, "").split(mark);
  const isWhole = groups.length === 1 ? /^\d{1,12}$/.test(groups[0]) : /^[1-9]\d{0,2}(_\d{3}){1,3}$/.test(groups.join("_"));
  return isWhole ? Number(text.split(mark).join("")) : NaN;
}
