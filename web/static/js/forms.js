// Turns a filled-in form into the actions that it stands for. It is loaded when the first one is sent.

import { $, $$, say, toast, wholeNumber } from "./api.js";
import { act } from "./controls.js";

const amountIn = (box) => wholeNumber(box.value || "0");

// Why the sum in this box cannot be sent, if it cannot.
function faultOf(box) {
  const [least, most, step] = [box.dataset.least, box.dataset.most, box.dataset.step].map(Number);
  const amount = amountIn(box);
  if (Number.isNaN(amount)) return say("typeWholeNumber");
  if (amount < least || amount > most) return say("outOfRange", { least, most });
  const below = amount - ((amount - least) % step);
  return below === amount ? "" : say("betweenSteps", { step, below });
}

function entered(fieldset) {
  const sum = $("[data-notes]", fieldset);
  if (!sum) return $$(":checked", fieldset).flatMap((pick) => JSON.parse(pick.value));
  let rest = amountIn(sum) - sum.dataset.least;
  return JSON.parse(sum.dataset.notes).flatMap(([value, action]) => {
    const count = Math.floor(rest / value);
    rest -= count * value;
    return Array(count).fill(action);
  });
}

export function send(form) {
  const mistyped = $$("[data-notes]", form).find(faultOf);
  if (mistyped) {
    mistyped.focus();
    return toast(faultOf(mistyped));
  }
  const empty = !$(":checked", form) && $$("[data-notes]", form).every((sum) => !amountIn(sum));
  if (empty && form.dataset.ifEmpty) return toast(form.dataset.ifEmpty);
  const actions = (set) => [...JSON.parse(set.dataset.before), ...entered(set), ...JSON.parse(set.dataset.after)];
  act($$("fieldset", form).flatMap(actions), null, form);
}
