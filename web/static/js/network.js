// The network's part of Settings. Networks are named by strangers, so names only ever go into the page as text.

import { $, ask, on, post, sleep } from "./api.js";
import { say } from "./text.js";

const LOOK_MS = 2000;

const form = $("#network-join");
let network = null;
let picked = null; // one of network.nearby, or null for a name that is typed
let listed = "";

function describe({ name, signal, security }) {
  if (security === "other") return say("unjoinable");
  if (name === network.joined) return say("networkJoined");
  const strength = signal >= 60 ? say("strong") : signal >= 35 ? say("fair") : say("weak");
  return security === "open" ? say("openNetwork", { strength }) : strength;
}

function fromTemplate(id, name) {
  const element = $(id).content.firstElementChild.cloneNode(true);
  $("bdi", element).textContent = name;
  return element;
}

function choice(nearby) {
  const label = fromTemplate("#network-choice", nearby.name);
  const input = $("input", label);
  $("small", label).textContent = describe(nearby);
  input.disabled = nearby.security === "other";
  input.checked = nearby.name === picked?.name;
  input.onchange = () => pick(nearby);
  return label;
}

function known(name) {
  const item = fromTemplate("#network-known", name);
  $("button", item).onclick = async () => {
    const detail = name === network.joined ? say("leavesNetwork") : "";
    if (await ask(say("askForget", { name }), detail, say("forgetIt"))) change("forget", { name });
  };
  return item;
}

function pick(nearby) {
  picked = nearby;
  form.password.value = "";
  showFields();
}

// On an open hotspot there is no field for a password until the warning has been answered.
function showFields() {
  const chosen = Boolean($("[name=which]:checked", form));
  const takesPassword = chosen && picked?.security !== "open";
  const warn = takesPassword && network.wifi === "hotspot" && network.hotspot.open;
  form.ssid.required = $("#network-other").checked;
  $("#network-name").hidden = !form.ssid.required;
  $("#network-warning").hidden = $("#network-anyway").hidden = !warn;
  $("#network-password").hidden = !takesPassword || (warn && !form.anyway.checked);
  if ($("#network-password").hidden) form.password.value = "";
}

function show(latest) {
  network = latest;
  $("#network-summary").textContent = network.summary;
  $("#network-problem").textContent = network.problem;
  $("#network-problem").hidden = !network.problem;
  $("#network-controls").disabled = network.busy || network.wifi === "missing";
  $("[data-network=hotspot]").hidden = network.wifi === "hotspot";
  $("[data-network=wifi]").hidden = network.wifi !== "hotspot";
  const lists = JSON.stringify([network.nearby, network.saved, network.joined, network.country, network.busy]);
  if (lists !== listed) {
    listed = lists;
    $("#network-nearby").replaceChildren(...network.nearby.map(choice));
    $("#network-none").hidden = network.nearby.length > 0;
    $("#network-saved").replaceChildren(...network.saved.map(known));
    $("#network-country select").value = network.country ?? "";
  }
  showFields();
}

async function change(command, body = {}) {
  const answer = await post(`/api/network/${command}`, body, "");
  if (answer) show(answer);
  return answer;
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const name = picked?.name ?? form.ssid.value;
  if (!(await ask(say("askMove", { name }), `${say("phonesMove")} ${say("comesBack")}`, say("joinNetwork")))) return;
  if (await change("join", { name, password: form.password.value })) form.password.value = "";
};
form.anyway.onchange = showFields;
$("#network-other").onchange = () => pick(null);
$("#network-country select").onchange = (event) => change("country", { country: event.target.value });

on("click", "[data-network]", async ({ dataset }) => {
  const harmless = dataset.network === "scan" && network.wifi !== "hotspot";
  const detail = dataset.network === "scan" ? say("hotspotCloses") : say("phonesMove");
  if (harmless || (await ask(dataset.ask, detail))) change(dataset.network);
});

// Returns false once the owner's code has run out, since the table counts wrong codes.
async function look() {
  const response = await fetch("/api/network", { signal: AbortSignal.timeout?.(5000) }).catch(() => null);
  $("#network-away").hidden = Boolean(response);
  const latest = response?.ok && (await response.json().catch(() => null)); // the network may go in mid-answer
  if (latest) show(latest);
  if (![401, 403].includes(response?.status)) return true;
  $("#network-summary").textContent = say("codeRanOut");
  $("#network-controls").disabled = true;
  return false;
}

async function follow() {
  let mayLook = await look();
  // On Wi-Fi or a cable, looking around disturbs nobody.
  if (network && !network.busy && !network.nearby.length && ["joined", "idle"].includes(network.wifi)) change("scan");
  while (mayLook) {
    await sleep(LOOK_MS);
    if (!document.hidden) mayLook = await look();
  }
}

follow();
