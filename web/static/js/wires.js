// "Pull a wire" on the virtual table: choosing a device, breaking it, and showing on the table what is broken.

import { $, $$, on, post } from "./api.js";
import { zoneNamed } from "./board.js";
import { say } from "./text.js";

const { device: devices, fault: faults } = $("#fault").elements;
const FAULTS_BY_KIND = JSON.parse(faults.dataset.byKind);
let brokenBefore;

const optionOf = (device) => [...devices.options].find(({ value }) => value === device);
const deviceAt = ({ dataset }) => dataset.device ?? dataset.pad ?? dataset.zone;

function offerFaults() {
  const offered = FAULTS_BY_KIND[devices.selectedOptions[0]?.dataset.kind] ?? [];
  faults.replaceChildren(...offered.map(([fault, words]) => new Option(words, fault)));
}

// A pad is called after the place of this game that lies on it.
function namePads() {
  for (const option of $$("[data-kind=pad]:not([value=console])", devices)) {
    const pad = option.value;
    const zone = zoneNamed(pad);
    const name = zone ? say("padOfPlace", { pad, place: $("title", zone).textContent }) : say("pad", { pad });
    if (option.text !== name) option.text = name;
  }
}

function mendButton([device, fault]) {
  const { text, dataset } = optionOf(device);
  const button = document.createElement("button");
  button.textContent = say("mend", { device: text, fault: new Map(FAULTS_BY_KIND[dataset.kind]).get(fault) });
  button.onclick = () => post("/api/virtual/fault", { device, fault: "none" });
  return button;
}

// While the main display is out, that of the seat which is asked takes its place.
function showStandIn(now) {
  const figure = $("#stand-in");
  if (!figure) return;
  const seat = JSON.parse(figure.dataset.seats)[$("#live").dataset.asked || 0];
  const display = $(`.oleds [data-display="${seat}"]`);
  const hidden = !display || !["unplugged", "held"].includes(now.main);
  if (figure.hidden !== hidden) figure.hidden = hidden;
  if (hidden || $("img", figure)?.dataset.display === seat) return;
  $("img", figure)?.remove();
  figure.prepend(display.cloneNode());
  $("figcaption", figure).textContent = say("standIn", { display: optionOf(seat).text });
}

export function showFaults(now) {
  showStandIn(now);
  const broken = Object.entries(now).filter(([device, fault]) => fault !== "none" && optionOf(device));
  if (brokenBefore === String(broken)) return;
  brokenBefore = String(broken);
  $("#faults").replaceChildren(...broken.map(mendButton));
  for (const part of $$("[data-device], [data-pad]")) {
    part.classList.toggle("broken", broken.some(([device]) => device === deviceAt(part)));
  }
}

on("click", "[data-device]:not(.key), [data-pad], .zone", (part) => {
  if (!$("#wires").open || !optionOf(deviceAt(part))) return;
  devices.value = deviceAt(part);
  offerFaults();
});
on("submit", "#fault", (form, event) => {
  event.preventDefault();
  post("/api/virtual/fault", Object.fromEntries(new FormData(form)));
});
devices.onchange = offerFaults;
document.addEventListener("shown", namePads);
offerFaults();
namePads();
