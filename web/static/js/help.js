// Explains the buttons that are in view, and asks the bot for a hint.

import { $, $$, on, post, say, toast } from "./api.js";

const buttonFor = (action) => $$("#controls [data-act]").find(({ dataset }) => dataset.act === action);

// A step that is still closed is explained by its first choice, as an example.
function narrow() {
  const menu = $$("#controls details[open]").at(-1) ?? $("#controls");
  const explained = new Set();
  for (const entry of $$("[data-about]")) {
    const button = buttonFor(entry.dataset.about);
    const step = button && $$(":scope > .menu > *", menu).find((each) => each.contains(button));
    entry.hidden = Boolean(button) && (step ? explained.has(step) : !button.matches(".stays"));
    explained.add(step);
  }
}

on("click", "#hint", async (asking) => {
  asking.disabled = true;
  const hint = await post("/api/hint");
  asking.disabled = false;
  if (!hint) return;
  toast(say("botWouldChoose", { choice: hint.label }));
  const button = buttonFor(hint.action);
  for (const step of button ? $$("#controls details") : []) step.open = step.contains(button);
  button?.focus();
});
for (const type of ["filled", "shown", "toggle"]) document.addEventListener(type, narrow, true);
narrow();
