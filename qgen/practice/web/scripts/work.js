// A paper's page. It shows the drafts in the controls, and swaps in the page that the server sends for each button.

import { runClock } from "./clock.js";
import { Drafts } from "./drafts.js";
import { AnswerControl } from "./shared/controls.js";

const PAUSE_MS = 250;
const RETRY_MS = 2000;
const STOPPED = "qgen has stopped. Your answers are kept in this browser, and will be sent when you start it again.";
const CHANGED_ELSEWHERE = "An answer was changed in another window. Look it over, and press the button again.";

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
const announce = (text) => ($("#announcer").textContent = text);

let shown = JSON.parse($("#work").dataset.state);
let controls = new Map();
let queue = Promise.resolve();
let timer;
let isBusy = false;
let isTimeUp = false;

const drafts = new Drafts($("#work").dataset.address, shown, (label) => {
  showDraft(label);
  syncAfter(PAUSE_MS);
});
const secondsLeft = () => shown.deadline && shown.deadline - drafts.now();
const tickBoxes = (label) => $$(`#own-mark-${label} input`);

function showDraft(label) {
  controls.get(label).show(drafts.of(label));
  tickBoxes(label).forEach((box, point) => (box.checked = drafts.of(label).ticks.includes(point)));
}

function noteEdit({ label }) {
  // A laptop may sleep through the deadline, and take a key before the clock has ticked.
  if (shown.deadline && secondsLeft() <= 0) return showDraft(label);
  const ticks = tickBoxes(label).flatMap((box, point) => (box.checked ? [point] : []));
  drafts.edit(label, { ...controls.get(label).read(), ticks });
  if ($("#saved")) $("#saved").textContent = "";
  syncAfter(PAUSE_MS);
}

function setUpControls() {
  controls = new Map($$(".control").map((root) => [root.dataset.label, new AnswerControl(root, noteEdit)]));
  for (const [label, control] of controls) {
    showDraft(label);
    if (isTimeUp || !control.root.closest("[data-open]")) control.lock();
    $(`#own-mark-${label}`)?.addEventListener("input", () => noteEdit(control));
  }
}

// Keeps the focus, the caret, and the place on screen of what the student is looking at.
function swapIn(html) {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  const anchor = document.activeElement.closest(".part") ?? $$(".part").find(isOnScreen);
  const top = anchor?.getBoundingClientRect().top;
  const unfolded = $$("details[open] > summary").map((summary) => summary.id);
  $("#work").replaceWith(parsed(html).querySelector("#work"));
  shown = JSON.parse($("#work").dataset.state);
  drafts.adopt(shown);
  setUpControls();
  for (const summary of $$("[data-open] summary, #conventions")) summary.parentElement.open ||= unfolded.includes(summary.id);
  if (anchor) scrollBy(0, document.getElementById(anchor.id).getBoundingClientRect().top - top);
  const focused = document.getElementById(id);
  focused?.focus({ preventScroll: true });
  if (selectionStart != null) focused?.setSelectionRange(selectionStart, selectionEnd);
}

function isOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < $(".action-bar").getBoundingClientRect().top - 30;
}

async function request(address, options) {
  const response = await fetch(address, options).catch(() => null);
  if (!response) throw Object.assign(new Error(STOPPED), { mayPass: true });
  const text = await response.text();
  if (!response.ok) throw new Error(parsed(text).querySelector("#problem")?.textContent ?? response.statusText);
  return text;
}

const post = (address, body) => request(address, { method: "POST", body });

// Requests go one at a time, so that an older page never lands on a newer one.
function inTurn(task) {
  const run = async () => {
    try {
      await task();
      $("#trouble").textContent = "";
    } catch (error) {
      $("#trouble").textContent = error.message;
      if (error.mayPass) syncAfter(RETRY_MS);
    }
  };
  return (queue = queue.then(run));
}

// Brings the page and the server into step. Says whether the page had to show other answers than it did.
async function sync() {
  clearTimeout(timer);
  const state = await drafts.send(post);
  const wasRunning = Boolean(shown.deadline);
  if (isTimeUp && state.deadline) swapIn(await post(`${drafts.address}/hand-in`));
  else if (state.isChanged || state.revision !== shown.revision) swapIn(await request(drafts.address));
  else for (const [label, html] of Object.entries(state.statuses)) $(`#status-${label}`).innerHTML = html;
  if (wasRunning && !shown.deadline) $("#results").focus();
  if (drafts.hasUnsent) syncAfter(PAUSE_MS);
  else if ($("#saved")) $("#saved").textContent = "Saved";
  return state.isChanged;
}

function syncAfter(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => inTurn(sync), delay);
}

// What to ask before a button acts, if anything.
function question(button) {
  if (button.id === "hand-in") {
    const counts = {
      "Parts with no answer": "[data-blank]",
      "Answers that are not finished": ".preview .unfinished",
      "Answers that cannot be read": ".preview .unread",
    };
    const warnings = Object.entries(counts).filter(([, selector]) => $(selector));
    return ["Hand in now?", ...warnings.map(([what, selector]) => `${what}: ${$$(selector).length}.`)].join(" ");
  }
  if ("leaves" in button.dataset && $("[data-unchecked]")) return "Leave without checking what you have typed?";
  return button.dataset.confirm;
}

async function act(action, button) {
  if (await sync()) throw new Error(CHANGED_ELSEWHERE);
  if (button && !document.getElementById(button.id)) return; // it has gone since it was pressed
  const asked = button && question(button);
  if (asked && !confirm(asked)) return;
  const address = `${drafts.address}/${action}`;
  if (button && "leaves" in button.dataset) {
    return document.body.appendChild(Object.assign(document.createElement("form"), { method: "post", action: address })).submit();
  }
  swapIn(await post(address));
  announce($("#work").dataset.summary);
  showOutcome($(button?.dataset.then ?? null));
}

// Never puts the focus on another button, which a second Enter would press.
function showOutcome(named) {
  const marked = $$(".status:has([data-new])");
  if (named) return named.focus();
  if (document.activeElement === document.body) (marked[0] ?? $("#score"))?.focus({ preventScroll: true });
  if (marked.length === 1 || !marked.some(isOnScreen)) marked[0]?.scrollIntoView({ block: "nearest" });
}

async function press(action, button) {
  if (isBusy) return;
  isBusy = true;
  await inTurn(() => act(action, button));
  isBusy = false;
}

document.addEventListener("click", (event) => {
  // The second click of a double click lands on whatever the first has put under the pointer.
  if (event.detail > 1 && event.target.closest("[data-action], a")) return event.preventDefault();
  const button = event.target.closest("[data-action]");
  if (button) press(button.dataset.action, button);
});

// Enter checks the part that it is pressed in, and no other.
document.addEventListener("keydown", (event) => {
  const control = event.target.closest(".control");
  if (event.key !== "Enter" || event.shiftKey || event.defaultPrevented || event.isComposing) return;
  if (!control || shown.deadline || !event.target.matches("input, textarea")) return;
  if (event.target.rows > 1 && !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (control.closest("[data-open]") && !event.repeat) press(`check/${control.dataset.label}`);
});

addEventListener("focus", () => syncAfter(0));
addEventListener("pageshow", () => syncAfter(0));
setUpControls();
document.documentElement.dataset.ready = "";
runClock(secondsLeft, announce, () => {
  isTimeUp = true;
  controls.forEach((control) => control.lock());
  inTurn(sync);
});
