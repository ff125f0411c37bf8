// Telling the person something, and asking them.

import { $ } from "./basics.js";
import { say } from "./text.js";

let fading;
export function toast(text) {
  $("#toast").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => ($("#toast").textContent = ""), 6000);
}

// Whether they said yes. A question that is closed in any other way has the answer no.
export function ask(question, detail = "", yes = say("yes")) {
  const dialog = $("#confirm");
  $("h2", dialog).textContent = question;
  $("p", dialog).textContent = detail;
  $(".primary", dialog).textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}
