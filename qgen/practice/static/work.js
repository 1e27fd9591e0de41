// Saves answers as they are typed, and swaps in the page that the server sends back for each button.

import { runClock } from "./clock.js";
import { addGrid } from "./grid.js";

const PAUSE_MS = 250;
const RETRY_MS = 3000;
const STOPPED = `qgen has stopped, so the latest typing is not saved. Start it again with --port ${location.port || 80} to carry on here.`;
const $ = (selector) => document.querySelector(selector);
const announce = (text) => ($("#announcer").textContent = text);
const unsaved = new Set();
let queue = Promise.resolve();
let timer;
let isBusy = false;

// Requests go one at a time, so that an older draft never lands on a newer one.
function inTurn(task) {
  const done = async () => {
    try {
      await task();
      $("#trouble").textContent = "";
    } catch (error) {
      $("#trouble").textContent = error instanceof TypeError ? STOPPED : error.message;
      if (unsaved.size) saveAfter(RETRY_MS);
    }
  };
  return (queue = queue.then(done));
}

function fields(label) {
  const all = [...new FormData($("#work"))];
  return new URLSearchParams(all.filter(([name]) => !label || name.split(".")[0] === label));
}

const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

async function post(address, body) {
  const response = await fetch(address, { method: "POST", body });
  const html = await response.text();
  if (response.ok || response.status === 409) return { response, html };
  if (response.status === 404) unsaved.clear(); // the history was reset, so there is nothing to save them to
  throw new Error(parsed(html).querySelector("#problem")?.textContent ?? response.statusText);
}

const draftAddress = (label) => `${$("#work").action}/drafts/${label}`;

async function saveDrafts() {
  for (const label of [...unsaved]) {
    const body = fields(label);
    const { response, html } = await post(draftAddress(label), body);
    if (`${body}` === `${fields(label)}`) unsaved.delete(label);
    const preview = $(`#part-${label} .preview`);
    if (response.ok && preview) preview.innerHTML = html.trim();
    else if (preview) preview.textContent = "This part has closed. Reload the page to see it.";
    if ($("#saved") && !unsaved.size) $("#saved").textContent = response.ok ? "Saved" : "Handed in already";
  }
}

function saveAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => inTurn(saveDrafts), delay);
}

function focusOn(selector) {
  const controls = "input, textarea:not([hidden])";
  const target = $(selector) ?? $("[id^=own-mark]") ?? $("#next") ?? $(".bar button, .bar a");
  const isPart = target.matches(".part");
  (isPart ? (target.querySelector("input:checked") ?? target.querySelector(controls)) : target).focus();
  if (isPart) target.scrollIntoView({ block: "nearest" });
}

function leaveFor(action) {
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  document.body.appendChild(form).submit();
}

async function press(button) {
  await saveDrafts();
  // A button that names nothing to move to leads to another page.
  if (!button.dataset.then) return leaveFor(button.formAction);
  const { html } = await post(button.formAction, fields());
  $("#work").replaceWith(parsed(html).querySelector("#work"));
  document.querySelectorAll(".matrix").forEach(addGrid);
  announce($("#work").dataset.status);
  focusOn(button.dataset.then);
}

function question(button) {
  if (button.id !== "hand-in") return button.dataset.confirm;
  const blank = [...document.querySelectorAll(".part")].filter((part) => ![...fields(part.dataset.label).values()].join(""));
  const counts = { "Parts with no answer": blank, "Answers that cannot be read": document.querySelectorAll(".preview .unread") };
  const warnings = Object.entries(counts).map(([what, { length }]) => (length ? ` ${what}: ${length}.` : ""));
  return `Hand in now?${warnings.join("")}`;
}

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  const asked = question(button);
  if (isBusy || (asked && !confirm(asked))) return;
  isBusy = true;
  await inTurn(() => press(button));
  isBusy = false;
});

document.addEventListener("input", ({ target }) => {
  const part = target.closest("[data-open]");
  if (!part) return;
  if (target.type === "checkbox" && target.checked) {
    for (const other of part.querySelectorAll(":checked")) {
      if ((other.value === "none") !== (target.value === "none")) other.checked = false;
    }
  }
  unsaved.add(part.dataset.label);
  if ($("#saved")) $("#saved").textContent = "";
  saveAfter(PAUSE_MS);
});

// A radio button cannot be unticked, and under negative marking a guess costs more than a blank.
document.addEventListener("click", ({ target }) => {
  const radios = target.closest(".clear")?.closest(".part").querySelectorAll("input");
  if (!radios) return;
  radios.forEach((radio) => (radio.checked = false));
  radios[0].dispatchEvent(new Event("input", { bubbles: true }));
  radios[0].focus();
});

// Left alone, Enter would press the form's first button, which is a hint.
document.addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey;
  if (event.key !== "Enter" || event.defaultPrevented || event.isComposing) return;
  if (!event.target.matches(isShortcut ? "input, textarea" : "input")) return;
  event.preventDefault();
  if (event.target.closest("[data-open]")) $("#check")?.click();
});

addEventListener("pagehide", () => unsaved.forEach((label) => navigator.sendBeacon(draftAddress(label), fields(label))));

document.querySelectorAll(".matrix").forEach(addGrid);
if ($("#clock")) runClock($("#clock"), announce, () => inTurn(() => press($("#hand-in"))));
