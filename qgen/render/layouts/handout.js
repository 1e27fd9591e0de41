"use strict";
const bar = document.getElementById("bar");
const fields = [...document.querySelectorAll("[data-kind]")];
const NUMERIC = ["integer", "number", "vector", "matrix", "shape"];
const SOME_NUMBER = /\p{N}|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve/iu;
let keepsDraft = true;

// An option may be named by its own words, which could be `h` or `x, y`.
function hasLetterLikeOption(field) {
  const options = [...field.closest(".part").querySelectorAll(".labelled > b + span")];
  return options.some((option) => /^\P{L}*(\p{L}(\P{L}+|$))+$/u.test(option.innerText.normalize("NFKC")));
}

// Only what is sure to be unreadable: qgen reads far more forms than a page can know.
function warningFor(field) {
  const text = field.value.normalize("NFKC").trim();
  const kind = field.dataset.kind;
  const options = Number(field.dataset.options);
  if (!text || kind === "written" || kind === "text") return "";
  if (NUMERIC.includes(kind) || kind === "formula") {
    const count = (pattern) => (text.match(pattern) || []).length;
    if (count(/[(\[{]/g) !== count(/[)\]}]/g)) return "The brackets do not pair up.";
  }
  if (NUMERIC.includes(kind) && !SOME_NUMBER.test(text)) return "This needs numbers, typed in digits.";
  if (["integer", "number"].includes(kind) && /^\[[-\d.]+(, +[-\d.]+)+\]$/.test(text)) return "Give one number.";
  if (options && /^[a-z](, *[a-z])*$/i.test(text) && !hasLetterLikeOption(field)) {
    const last = String.fromCharCode(64 + options);
    const letters = text.toUpperCase().split(/, */);
    if (letters.some((letter) => letter > last)) return `The options run from A to ${last}.`;
    if (kind === "choice" && new Set(letters).size > 1) return "Give one letter.";
    if (kind === "ordering" && new Set(letters).size !== options) return "Give every letter once.";
  }
  return "";
}

function showWarning(field) {
  const warning = warningFor(field);
  document.getElementById(`warning-${field.name}`).textContent = warning;
  field.setAttribute("aria-invalid", Boolean(warning));
}

function showStatus(news = "") {
  const answered = fields.filter((field) => field.value.trim()).length;
  const doubtful = fields.filter((field) => field.getAttribute("aria-invalid") === "true").map((field) => field.name);
  document.getElementById("status").textContent = [
    news,
    `${answered} of ${fields.length} answered.`,
    doubtful.length ? `Check the form of ${doubtful.join(", ")}.` : "",
    keepsDraft ? "" : "This browser keeps no draft, so save before you close the page.",
  ].join(" ").trim();
}

// One entry for each part, so that a second tab cannot wipe out the first one's answers.
function withDraft(field, use) {
  try {
    use(localStorage, `${bar.dataset.draft}/${field.name}`);
  } catch {
    keepsDraft = false;
  }
}

function loadDraft() {
  for (const field of fields) {
    withDraft(field, (store, name) => (field.value = store.getItem(name) ?? field.value));
    showWarning(field);
  }
  showStatus();
}

function yamlValue(typed) {
  const lines = typed
    .replace(/[\x00-\x09\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff\ufffe\uffff]/g, " ")
    .trim()
    .split(/\r\n|[\n-\r\x85\u2028\u2029]/)
    .map((line) => line.trim());
  if (lines.length > 1) return `|-\n${lines.map((line) => `  ${line}`).join("\n")}`;
  return lines[0] && `'${lines[0].replaceAll("'", "''")}'`;
}

function save() {
  const values = new Map(fields.map((field) => [field.name, yamlValue(field.value)]));
  const sheet = bar.dataset.sheet.replace(/^(\d+[a-z]+): $/gm, (line, label) => line + values.get(label));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([sheet], { type: "application/yaml" }));
  link.download = "answers.yaml";
  link.click();
  fields.forEach(showWarning);
  showStatus("Look for answers.yaml in your downloads.");
}

for (const field of fields) {
  field.addEventListener("input", () => {
    withDraft(field, (store, name) => store.setItem(name, field.value));
    if (!warningFor(field)) showWarning(field); // a half-typed answer earns no new warning
    showStatus();
  });
  field.addEventListener("blur", () => {
    showWarning(field);
    showStatus();
  });
}
document.getElementById("save").addEventListener("click", save);
addEventListener("storage", loadDraft);
addEventListener("beforeunload", (event) => {
  if (!keepsDraft && fields.some((field) => field.value)) event.preventDefault();
});
loadDraft();
