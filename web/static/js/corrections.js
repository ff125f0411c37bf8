// The form that puts things right, and renaming.

import { $, $$, on, once, post, say, toast, wholeNumber } from "./api.js";
import { act } from "./controls.js";

// The correction that one row stands for, if it has been changed.
function correctionOf(row) {
  const sum = $("input", row);
  if (!sum) {
    const [place] = $("select", row).selectedOptions;
    return place.defaultSelected ? null : place.value;
  }
  const change = sum.value === "" ? 0 : wholeNumber(sum.value) - sum.defaultValue;
  return change ? `${sum.dataset.notation}${change > 0 ? "+" : ""}${change}` : null;
}

function markChanges() {
  for (const row of $$(".fix")) row.classList.toggle("changed", Boolean(correctionOf(row)));
  $("#corrections")?.classList.toggle("changed", Boolean($(".fix.changed")));
}

on("click", "[data-nudge]", (button) => {
  const field = $("input, select", button.closest(".fix"));
  const step = Number(button.dataset.nudge);
  if (field.options) field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  else field.value = (wholeNumber(field.value) || 0) + step;
  markChanges();
});
on("input", "#corrections", markChanges);
document.addEventListener("filled", markChanges);

// The table tries the corrections out, and says whether there is anything to ask first. Nothing is returned if they
// cannot be sent, once the person has been told why.
async function tryOut(actions, form) {
  const { version } = form.dataset;
  let answer;
  await once(async () => {
    answer = await post("/api/corrections/question", { actions });
  });
  return answer && form.dataset.version !== version ? toast(say("movedOn")) : answer;
}

on("submit", "#corrections", async (form, event) => {
  event.preventDefault();
  const mistyped = $$("[data-number]", form).find(({ value }) => value !== "" && Number.isNaN(wholeNumber(value)));
  if (mistyped) {
    mistyped.focus();
    return toast(say("typeWholeNumber"));
  }
  const corrections = $$(".fix", form).map(correctionOf).filter(Boolean);
  if (!corrections.length) return toast(say("changeFirst"));
  const tried = await tryOut(corrections, form);
  if (!tried) return;
  await act(corrections, tried.question && [say("areYouSure"), tried.question, say("correctIt")], form);
  markChanges();
});
on("submit", "[data-rename]", async (form, event) => {
  event.preventDefault();
  if (await post("/api/name", { seat: Number(form.dataset.rename), name: form.elements.name.value })) {
    form.closest("details").open = false;
  }
});
