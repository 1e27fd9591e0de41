// The part screen's two dialogs: a short form, and the student's whole paper.
import { $, $$, LOOK_MS, inTurn } from "./desk.js";

const asking = $("#asking");
const form = $("form", asking);
const paper = $("#script");
let movedAt = 0;

// Shows the fields that are given. `save(text, marks)` and `remove()` may throw, and the form then stays open.
export function askFor({ title, text, marks, marksHint = "", save, remove }) {
  $("h2", asking).textContent = title;
  $("#marks-hint").textContent = marksHint;
  $(".fault", asking).textContent = "";
  for (const [field, value] of [[form.text, text], [form.marks, marks]]) {
    field.value = value ?? "";
    field.closest("label").hidden = value === undefined;
  }
  form.elements.remove.hidden = !remove;
  const attempt = (work) => inTurn(async () => {
    if (!asking.open) return;
    try {
      await work();
      asking.close();
    } catch (error) {
      $(".fault", asking).textContent = error.message;
    }
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => save(form.text.value, form.marks.value));
  };
  form.elements.remove.onclick = () => attempt(remove);
  asking.showModal();
  const first = text === undefined ? form.marks : form.text;
  first.focus();
  first.select();
}

form.text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});

function turnTo(figure) {
  const figures = $$("figure", paper);
  for (const other of figures) other.hidden = other !== figure;
  $("#turned").textContent = `${figures.indexOf(figure) + 1} of ${figures.length}`;
}

function turn(step) {
  const figures = $$("figure", paper);
  const next = figures[figures.findIndex((figure) => !figure.hidden) + step];
  if (next && $("#turned")) turnTo(next);
}

// Of pages that stand side by side: shows the next screenful, and after the last calls `markBlank`.
function goOn(markBlank) {
  const isLoaded = $$("img", paper).every((image) => image.naturalWidth);
  if (!isLoaded || performance.now() - movedAt < LOOK_MS) return;
  movedAt = performance.now();
  const [top, foot] = [$("header", paper).getBoundingClientRect().bottom, paper.getBoundingClientRect().bottom];
  const unseen = $$("figure", paper).map((figure) => figure.getBoundingClientRect()).find(({ bottom }) => bottom > foot);
  if (unseen) return paper.scrollBy(0, unseen.top > top + 40 ? unseen.top - top : 0.9 * (foot - top));
  paper.close();
  return markBlank();
}

export function showPaper(html, markBlank) {
  paper.innerHTML = html;
  paper.tabIndex = -1;
  if ($("#turned")) turnTo($("[data-own]", paper) ?? $("figure", paper));
  paper.showModal();
  paper.focus();
  for (const button of $$("[data-onward]", paper)) button.onclick = () => goOn(markBlank);
  for (const image of $$("img", paper)) image.onload = () => (movedAt = performance.now());
  if ($("footer", paper)) return paper.scrollTo(0, 0);
  // The working is above the box.
  const spot = $(".spot", paper)?.getBoundingClientRect();
  if (spot) paper.scrollBy(0, spot.bottom + 90 - paper.getBoundingClientRect().bottom);
}

paper.addEventListener("keydown", (event) => {
  const work = {
    " ": () => event.repeat || paper.close(),
    Enter: $("footer", paper) && !event.target.closest("button") && (() => event.repeat || $("[data-onward]", paper).click()),
    ArrowLeft: () => turn(-1),
    ArrowRight: () => turn(1),
    r: () => $("figure:not([hidden])", paper)?.classList.toggle("turned"),
  }[event.key];
  if (!work) return;
  event.preventDefault();
  work();
});
paper.addEventListener("click", (event) => {
  const step = event.target.closest("[data-turn]")?.dataset.turn;
  if (step) turn(Number(step));
});
