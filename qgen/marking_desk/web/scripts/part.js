// Marks one part across the class.
import { $, $$, Refusal, ask, bindKeys, decide, inTurn, leaveSaying, nextView, openField, say, undoLast } from "./desk.js";
import { askFor, showPaper } from "./dialogs.js";
import { Screenful, address, wantsNames } from "./screenful.js";

const { name, view } = $("#part").dataset;
const list = $("#rows");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const students = (rows) => rows.reduce((sum, row) => sum + row.members.length, 0);
const NOT_SEEN = "Nothing was decided: that had only just appeared, or its picture has not loaded.";
let waiting = 0;

const screen = new Screenful((counts) => {
  if (counts) {
    for (const label of $$("[data-count]")) label.textContent = counts[label.dataset.count];
    $("#left").textContent = `${counts.left.toLocaleString("en")} left in the exam`;
    waiting = counts.waiting;
  }
  const readings = screen.shown.filter((row) => row.has("confirmable")).length;
  const further = students(screen.further);
  const onward = nextOpen() ? "Next answer" : further ? "Next screenful" : screen.queue.length && waiting && view === "waiting" ? "Go on" : "Next part";
  $("#confirm").innerHTML = `${readings ? `Confirm ${counted(readings, "reading")}` : onward} <kbd>Enter</kbd>`;
  $("#further").textContent = further ? `${further.toLocaleString("en")} more after these` : "";
  $("#names").ariaPressed = String(wantsNames());
  if (!screen.shown.length && list.ariaBusy === "false") {
    const words = view !== "waiting" ? "There are none" : waiting ? `You skipped ${counted(waiting, "answer")}` : `Nothing waits in ${name}`;
    list.innerHTML = `<h2 class="empty">${words}</h2>`;
  }
});

async function send(rows, edit, more = {}) {
  if (edit.kind !== "read" && rows.some(isBeingCorrected)) throw new Refusal("Save the reading that you typed, or press e and then Escape.");
  await screen.fetching;
  const body = { rows: rows.map(({ members, version }) => ({ members, version })), edit, ...more };
  try {
    const reply = await decide(address("decide"), body);
    screen.update(rows, reply.rows, true);
    screen.layOut(true);
    screen.onChange(reply.counts);
  } catch (error) {
    if (error.reply?.rows) {
      screen.update(rows, error.reply.rows, false);
      screen.layOut();
    }
    throw error;
  }
}

// What the marker has seen is judged when the key is pressed, and not when its turn comes.
function onChosen(work) {
  const seen = screen.shown.filter((row) => row.isSeen()).map((row) => [row, row.shownAt]);
  return inTurn(() => {
    const row = screen.chosen;
    if (!row) return undefined;
    if (!seen.some(([one, since]) => one === row && since === row.shownAt)) throw new Refusal(NOT_SEEN);
    return work(row);
  });
}

async function move(step) {
  const next = screen.shown[screen.shown.indexOf(screen.chosen) + step];
  if (next) screen.choose(next);
  else await turnScreen(step);
}

async function turnScreen(step) {
  if (step > 0 && screen.further.length) await screen.showFrom(screen.start + screen.shown.length);
  if (step < 0 && screen.start) await screen.showPrevious();
}

// After a decision: the next open row on the screen, or the next screenful once none is open.
async function advance() {
  const at = screen.shown.indexOf(screen.chosen);
  const open = [...screen.shown.slice(at + 1), ...screen.shown.slice(0, at + 1)].find((row) => row.has("open"));
  if (open) screen.choose(open);
  else if (view === "waiting") await turnScreen(1);
}

const settle = (kind, text) => () => onChosen((row) => send([row], { kind, text }).then(advance));

function confirmScreenful() {
  const readings = screen.shown.filter((row) => row.has("confirmable"));
  const seen = readings.filter((row) => row.isSeen(true) && !isBeingCorrected(row)).map((row) => [row, row.version]);
  inTurn(async () => {
    if (!readings.length) return screen.shown.some((row) => row.has("confirmable")) ? undefined : goOn();
    const rows = seen.filter(([row, version]) => row.version === version).map(([row]) => row);
    if (!rows.length) throw new Refusal(NOT_SEEN);
    await send(rows, { kind: "confirm" });
    return screen.remove(screen.shown.filter((row) => !row.has("open")));
  });
}

function nextOpen() {
  return screen.shown.slice(screen.shown.indexOf(screen.chosen) + 1).find((row) => row.has("open"));
}

async function goOn() {
  if (nextOpen()) return screen.choose(nextOpen());
  if (screen.further.length) return turnScreen(1);
  if (view !== "waiting") return $('[data-key="]"]').click();
  const isAllInSight = students(screen.shown.filter((row) => row.has("open"))) >= waiting;
  if (!isAllInSight) return screen.load();
  const said = waiting ? `${name} still has ${counted(waiting, "answer")} waiting.` : `${name} is done.`;
  return leaveSaying(said, { address: `/next?after=${name}` });
}

function isBeingCorrected(row) {
  const field = $("textarea", row.element);
  return Boolean(field) && field.value !== field.defaultValue;
}

function correct() {
  const field = screen.chosen && $("textarea", screen.chosen.element);
  if (!field) return;
  // A typed answer's working is kept, as it may earn marks for method.
  const { typed } = field.dataset;
  if (!field.value || (typed.includes("\n") && !screen.chosen.element.matches(".decided"))) field.value = typed;
  field.focus();
  field.select();
}

function saveReading(field) {
  const [row, text] = [screen.shown.find(({ element }) => element.contains(field)), field.value];
  inTurn(() => field.isConnected && send([row], { kind: "read", text }).catch((error) => {
    field.focus();
    throw error;
  }));
}

// Leaving a field saves what was typed into it, unless Escape has put the old reading back.
list.addEventListener("change", ({ target }) => {
  if (document.hasFocus() && !target.dataset.isLeft) saveReading(target);
});
list.addEventListener("keydown", (event) => {
  const field = event.target.closest("textarea");
  const isEnter = event.key === "Enter" && !event.shiftKey;
  if (!field || event.isComposing || !(isEnter || event.key === "Escape")) return;
  event.preventDefault();
  if (event.repeat) return;
  if (isEnter) saveReading(field);
  else field.value = field.defaultValue;
  field.dataset.isLeft = "yes";
  screen.chosen.element.focus();
  delete field.dataset.isLeft;
});

list.addEventListener("focusin", (event) => {
  const row = screen.shown.find(({ element }) => element.contains(event.target));
  if (row && row !== screen.chosen) screen.choose(row);
});

function askAbout(fields, save) {
  const row = screen.chosen;
  if (row) askFor({ ...fields(row.element.dataset, row), save: (text, marks) => save(row, text, marks) });
}

const forWhom = (row) => (row.members.length > 1 ? ` for ${row.members.length} students` : "");
const SIGNED = "Marks, as +0.5 or -0.5, or empty for none";

function changeItem(item) {
  const row = screen.chosen;
  if (!item) return;
  const { kind, id, version, text, marks } = item.dataset;
  const change = async (words, amount) => {
    try {
      await decide(address("item"), { alias: row.members[0], kind, id, version, text: words, marks: amount });
    } catch (error) {
      if (error.reply?.said) await screen.redraw();
      throw error;
    }
    await screen.redraw();
    screen.onChange((await ask(address("rows"), [])).counts);
  };
  askFor(kind === "point"
    ? { title: `Point ${id}, for everyone who has it`, marks, marksHint: "Marks", save: change }
    : { title: "This comment, for everyone who has it", text, marks, marksHint: SIGNED, save: change, remove: () => change(null, "") });
}

const toggle = (item) => item && send([screen.chosen], { kind: item.dataset.kind, text: item.dataset.id });
const keep = (button) => button && send([screen.chosen], { kind: "keep", text: button.dataset.keep }).then(advance);
const itemAt = (number) => $$(".palette li")[number - 1];

document.addEventListener("click", ({ target }) => {
  const item = target.closest(".palette li");
  if (target.closest(".change")) changeItem(item);
  else if (target.closest(".give:not([data-key])")) onChosen(() => toggle(item));
  else if (target.closest("[data-keep]:not([data-key])")) onChosen(() => keep(target.closest("[data-keep]")));
});
for (const dialog of $$("dialog")) dialog.addEventListener("close", () => screen.choose(screen.chosen));

async function showScript(row) {
  const markBlank = () => inTurn(() => send([row], { kind: "blank" }, { with_empty_boxes: true }).then(advance));
  showPaper(await ask(address(`${row.members[0]}/script`)), markBlank);
}

async function undo() {
  const { said, part, members } = await undoLast();
  if (part === name) {
    await screen.load(members.length ? members : screen.shown.flatMap((row) => row.members));
    return say(said);
  }
  sessionStorage.first = JSON.stringify(members);
  return leaveSaying(said, { address: part ? `/part/${part}` : "/pages" });
}

const digits = [..."123456789"].flatMap((digit) => [
  [digit, () => onChosen(() => toggle(itemAt(digit)))],
  [`Shift+${digit}`, () => openField(() => changeItem(itemAt(digit)))],
]);

bindKeys({
  ...Object.fromEntries(digits),
  Enter: confirmScreenful,
  j: () => inTurn(() => move(1)),
  k: () => inTurn(() => move(-1)),
  PageDown: () => inTurn(() => turnScreen(1)),
  PageUp: () => inTurn(() => turnScreen(-1)),
  y: settle("confirm"),
  f: settle("full"),
  x: settle("zero"),
  b: settle("blank"),
  a: () => onChosen((row) => keep($('[data-key="a"]', row.element))),
  z: () => onChosen((row) => keep($('[data-key="z"]', row.element))),
  Delete: () => onChosen((row) => send([row], { kind: "clear" })),
  s: () => inTurn(() => screen.chosen && screen.remove([screen.chosen])),
  g: () => inTurn(() => screen.chosen?.members[1] && screen.split(screen.chosen)),
  e: () => openField(correct),
  m: () => openField(() => askAbout(
    ({ marks, outOf }, row) => ({ title: `Marks${forWhom(row)}`, marks, marksHint: `Out of ${outOf}` }),
    (row, _, text) => send([row], { kind: "marks", text }).then(advance),
  )),
  t: () => openField(() => askAbout(
    ({ note }, row) => ({ title: `A note${forWhom(row) || " for this student"}`, text: note }),
    (row, text) => send([row], { kind: "note", text }),
  )),
  c: () => openField(() => askAbout(
    () => ({ title: `A comment to reuse in ${name}`, text: "", marks: "", marksHint: SIGNED }),
    (row, text, marks) => send([row], { kind: "comment", text }, { marks }).then(() => screen.redraw()),
  )),
  " ": () => inTurn(() => screen.chosen && showScript(screen.chosen)),
  n: () => inTurn(() => {
    sessionStorage.names = Number(!wantsNames());
    return screen.redraw();
  }),
  v: nextView,
  u: () => inTurn(undo),
});

addEventListener("resize", () => document.activeElement.matches("textarea") || inTurn(() => screen.layOut()));
document.addEventListener("scripts-changed", () => say("Scanned pages have been read again. Reload to see their answers."));
inTurn(() => screen.load(JSON.parse(sessionStorage.first ?? "[]")));
sessionStorage.removeItem("first");
