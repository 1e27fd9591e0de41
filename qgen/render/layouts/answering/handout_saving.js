// Keeps a handout's draft in the browser, and saves it as an answer sheet. It follows controls.js in the page.

const DOUBLE_CLICK_MS = 1500;
const bar = document.getElementById("bar");
const controls = [...document.querySelectorAll(".control")].map((root) => new AnswerControl(root, noteEdit));
const identities = [...document.querySelectorAll("[data-identity]")];
const say = (phrase, values) => bar.dataset[phrase].replace(/\{(\w+)\}/g, (_, name) => values[name]);

// One entry for each part, so that a second tab cannot wipe out the first one's answers.
const draft = {
  isKept: true,
  fallback: new Map(),
  use(name, inBrowser, inMemory) {
    try {
      if (this.isKept) return inBrowser(`qgen/${bar.dataset.paper}/${bar.dataset.student}/${name}`);
    } catch {
      this.isKept = false;
    }
    return inMemory();
  },
  get(name) {
    return this.use(name, (key) => JSON.parse(localStorage.getItem(key)), () => this.fallback.get(name));
  },
  set(name, value) {
    this.fallback.set(name, value);
    const write = (key) => (value ? localStorage.setItem(key, JSON.stringify(value)) : localStorage.removeItem(key));
    this.use(name, write, () => {});
  },
};

function yamlValue(typed) {
  const lines = typed
    .replace(/[\x00-\x09\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff\ufffe\uffff]/g, " ")
    .trim()
    .split(/\r\n|[\n-\r\x85\u2028\u2029]/)
    .map((line) => line.trimEnd());
  if (lines.length > 1) return `|-\n${lines.map((line) => `  ${line}`).join("\n")}`;
  return lines[0] && `'${lines[0].replaceAll("'", "''")}'`;
}

function filledSheet() {
  const texts = new Map(controls.map((control) => [control.label, control.sheetText()]));
  const typed = identities.filter((input) => input.value.trim());
  const identityLines = typed.map((input) => `\n${input.dataset.identity}: ${yamlValue(input.value)}`).join("");
  return bar.dataset.sheet
    .replace(/^paper: .*$/m, (line) => line + identityLines)
    .replace(/^(\d+[a-z]+): *$/gm, (_, label) => `${label}: ${yamlValue(texts.get(label))}`);
}

// By student and time, so that no two saves on one computer share a name and the browser renames none.
function fileName(time) {
  const owner = (bar.dataset.student || bar.dataset.paper).replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 60);
  const local = new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString();
  return `answers-${owner}-${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}.yaml`;
}

const isBlank = () => !controls.some((control) => control.sheetText());
const isSaved = () => draft.get("saved")?.sheet === filledSheet();

function showStatus() {
  const saved = draft.get("saved");
  const answered = controls.filter((control) => control.sheetText()).length;
  const unfinished = controls.filter((control) => control.isUnfinished() && !control.root.matches(":focus-within"));
  for (const control of controls) {
    const warning = unfinished.includes(control) ? say("unfinished") : "";
    document.getElementById(`status-${control.label}`).textContent = warning;
  }
  const sentences = [
    saved && say(isSaved() ? "saved" : "outdated", saved),
    say("answered", { answered, parts: controls.length }),
    unfinished.length && say("unfinishedParts", { labels: unfinished.map((control) => control.label).join(", ") }),
    !draft.isKept && say("noDraft"),
  ];
  const status = document.getElementById("status");
  status.textContent = sentences.filter(Boolean).join(" ");
  status.classList.toggle("outdated", Boolean(saved) && !isSaved());
}

function noteEdit(control) {
  draft.set(control.label, control.read());
  showStatus();
}

function showDraft() {
  for (const control of controls) control.show(draft.get(control.label) ?? {});
  for (const input of identities) input.value = draft.get(input.dataset.identity) ?? "";
  showStatus();
}

function save() {
  const last = draft.get("saved");
  if (isSaved() && Math.abs(Date.now() - last.time) < DOUBLE_CLICK_MS) return;
  const time = Math.max(Date.now(), (last?.time ?? 0) + 1000);
  const saved = { time, file: fileName(time), sheet: filledSheet() };
  const address = URL.createObjectURL(new Blob([saved.sheet], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href: address, download: saved.file }).click();
  draft.set("saved", saved);
  showStatus();
}

function finishAndClear() {
  if (!isBlank() && !confirm(isSaved() ? say("clearSaved", draft.get("saved")) : say("clearUnsaved"))) return;
  const names = [...controls.map((control) => control.label), ...identities.map((input) => input.dataset.identity)];
  for (const name of [...names, "saved"]) draft.set(name, null);
  showDraft();
  scrollTo(0, 0);
}

for (const input of identities) {
  input.addEventListener("input", () => {
    draft.set(input.dataset.identity, input.value);
    showStatus();
  });
}
document.getElementById("save").addEventListener("click", save);
document.getElementById("finish").addEventListener("click", finishAndClear);
document.addEventListener("focusout", () => setTimeout(showStatus));
addEventListener("storage", showDraft);
addEventListener("pageshow", (event) => event.persisted && showDraft()); // Back may restore a page that was cleared since
addEventListener("beforeunload", (event) => draft.isKept || isBlank() || isSaved() || event.preventDefault());
showDraft();
