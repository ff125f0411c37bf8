// When the table changes its language, the game page loads itself again, but never while something is being entered.

import { $, $$ } from "./basics.js";

const LOOK_MS = 250;
const held = [];
let waiting;

function isChanged(field) {
  if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
  return field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

function isInUse() {
  if ($("dialog[open], .busy, .entering, [data-typed]")) return true;
  return $$("#game form:not([method=dialog], [hidden]) :is(input, select)").some(isChanged);
}

function reloadIfIdle() {
  if (isInUse()) return;
  clearInterval(waiting);
  location.reload();
}

// A form in other words would count as another form, and be emptied. So the page keeps its old words until it is
// reloaded, unless the game moves on first. Typed text has its quotes escaped, and cannot look like these attributes.
export const followingLanguage = (show) => (html) => {
  const { lang, dataset } = $("#live");
  const isInOtherWords = !html.includes(`id="live" lang="${lang}"`);
  if (isInOtherWords || lang !== document.documentElement.lang) waiting ??= setInterval(reloadIfIdle, LOOK_MS);
  held.push(html);
  if (isInOtherWords && html.includes(`data-version="${dataset.version}"`)) return;
  for (const each of held.splice(0)) show(each);
};
