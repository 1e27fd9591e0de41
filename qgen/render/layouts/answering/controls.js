// Fills and reads the controls of controls.html. It knows how an answer is laid out, and nothing of what it means.
// An answer is as qgen.answers.inputs has it: text, {type: "Picked", positions} or {type: "Cells", rows}.

const LEFT_OUT = "?";
const LONGEST_SIDE = 12;

function setText(box, text) {
  if (box.value !== text) box.value = text;
  box.parentElement.dataset.text = text; // an unseen copy, which gives the box its height
}

const tellOfEdit = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

class TextField {
  constructor(root) {
    this.box = root.querySelector(".typed-box textarea");
  }

  read() {
    return this.box.value;
  }

  show(answer) {
    setText(this.box, answer);
  }
}

class ButtonsField {
  constructor(root) {
    this.inputs = [...root.querySelectorAll("input")];
    this.rows = [...root.querySelectorAll(".row")].map((row) => [...row.querySelectorAll("input")]);
    this.none = root.querySelector(".none");
    root.addEventListener("input", ({ target }) => {
      if (!this.none || !target.checked) return;
      for (const other of this.inputs) other.checked &&= (other === this.none) === (target === this.none);
    });
    // A radio button cannot be unticked, and under negative marking a guess costs more than a blank.
    root.querySelector(".clear")?.addEventListener("click", () => {
      this.show("");
      tellOfEdit(this.inputs[0]);
      this.inputs[0].focus();
    });
  }

  read() {
    const pressed = (inputs) => inputs.filter((one) => one.checked && one !== this.none).map((one) => Number(one.value));
    if (!this.inputs.some((input) => input.checked)) return "";
    const positions = this.rows.length ? this.rows.map((row) => pressed(row)[0] ?? null) : pressed(this.inputs);
    return { type: "Picked", positions };
  }

  show({ positions }) {
    if (this.rows.length) {
      this.rows.forEach((row, number) => row.forEach((input, at) => (input.checked = positions?.[number] === at)));
      return;
    }
    this.inputs.forEach((input, at) => (input.checked = Boolean(positions?.includes(at))));
    if (this.none) this.none.checked = positions?.length === 0;
  }
}

// The cells of a block copied from a spreadsheet, or of plain numbers in rows. Null for anything less plain, which
// stays text for qgen to read.
function pastedCells(text) {
  const lines = text.trim().split(/\]\s*[,;]?\s*\[|[;\n]/).map((line) => line.replace(/[[\]\r]/g, ""));
  const rows = lines.map((line) => (text.includes("\t") ? line.split("\t") : line.trim().split(/,? +/)));
  const isPlain = (cell) => text.includes("\t") || /^([-−]?[\d.]+(e[-+]?\d+)?|\?)$/i.test(cell);
  if (!rows.every((row) => row.length === rows[0].length && row.every(isPlain))) return null;
  if (Math.max(rows.length, rows[0].length) > LONGEST_SIDE) return null;
  return rows.map((row) => row.map((cell) => (cell === LEFT_OUT ? "" : cell.trim())));
}

function gridText(rows) {
  if (!rows.flat().join("").trim()) return "";
  const written = (cell) => (/[, ]/.test(cell) ? `"${cell}"` : cell || LEFT_OUT);
  return `[${rows.map((row) => `[${row.map((cell) => written(cell.trim())).join(", ")}]`).join(", ")}]`;
}

// Every grid starts 2 by 2, whatever the answer's size, since the size may be what is being examined.
const emptyGrid = () => [["", ""], ["", ""]];

class GridField {
  rows = null; // null while the answer is being typed as text

  constructor(root) {
    this.root = root;
    this.text = new TextField(root);
    this.grid = root.querySelector(".grid");
    for (const button of root.querySelectorAll("[data-rows]")) {
      const { rows, columns } = button.dataset;
      button.onclick = () => this.resize(this.rows.length + Number(rows), this.rows[0].length + Number(columns));
    }
    root.querySelector(".to-text").onclick = () => this.useText(gridText(this.rows));
    root.querySelector(".to-grid").onclick = () => {
      this.change(this.textAsCells());
      this.grid.firstChild.focus();
    };
    this.text.box.addEventListener("input", () => this.draw());
  }

  read() {
    return this.rows ? { type: "Cells", rows: structuredClone(this.rows) } : this.text.read();
  }

  show(answer) {
    this.rows = answer ? structuredClone(answer.rows ?? null) : emptyGrid();
    this.text.show(this.rows ? "" : answer);
    this.draw();
  }

  change(rows) {
    this.show({ rows });
    tellOfEdit(this.grid);
  }

  useText(text) {
    this.rows = null;
    this.text.show(text);
    tellOfEdit(this.text.box);
    this.text.box.focus();
  }

  textAsCells() {
    return this.text.read().trim() ? pastedCells(this.text.read()) : emptyGrid();
  }

  // `valueAt` may give a cell a new value.
  resize(height, width, valueAt = () => undefined) {
    if (Math.min(height, width) < 1 || Math.max(height, width) > LONGEST_SIDE) return;
    const line = (row) => Array.from({ length: width }, (_, at) => valueAt(row, at) ?? this.rows[row]?.[at] ?? "");
    this.change(Array.from({ length: height }, (_, row) => line(row)));
  }

  draw() {
    const [height, width] = [this.rows?.length ?? 0, this.rows?.[0].length ?? 0];
    this.root.classList.toggle("as-text", !this.rows);
    this.root.querySelector(".to-grid").disabled = !this.rows && !this.textAsCells();
    if (this.size !== `${height} ${width}`) {
      const cells = (this.rows ?? []).flatMap((line, row) => line.map((_, column) => this.cell(row, column)));
      this.grid.replaceChildren(...cells);
      this.grid.style.setProperty("--columns", width);
      this.size = `${height} ${width}`;
    }
    (this.rows ?? []).flat().forEach((value, at) => {
      const input = this.grid.children[at];
      if (input.value !== value) input.value = value;
    });
    this.fitLongestCell();
  }

  fitLongestCell() {
    this.grid.style.setProperty("--characters", Math.max(0, ...(this.rows ?? []).flat().map((cell) => cell.length)));
  }

  cell(row, column) {
    const input = Object.assign(document.createElement("input"), { type: "text", autocomplete: "off" });
    input.id = this.cellId(row, column);
    input.readOnly = this.text.box.readOnly;
    input.setAttribute("aria-label", this.grid.dataset.cellName.replace("{row}", row + 1).replace("{column}", column + 1));
    input.oninput = () => {
      this.rows[row][column] = input.value;
      this.fitLongestCell();
      const isAlone = this.rows.flat().join("") === input.value;
      if (isAlone && /^(- )?\[/.test(input.value)) this.useText(input.value); // a whole matrix, as on the sheet
    };
    input.onkeydown = (event) => {
      const width = this.rows[0].length;
      const step = { ArrowUp: -width, ArrowDown: width, Enter: 1 }[event.key];
      const target = !event.ctrlKey && !event.metaKey && this.grid.children[row * width + column + step];
      if (!target) return;
      event.preventDefault();
      target.focus();
    };
    input.onpaste = (event) => input.readOnly || this.paste(event, row, column);
    return input;
  }

  cellId(row, column) {
    return `cell-${this.root.dataset.label}-${row}-${column}`;
  }

  // Several numbers fill the cells from this one on, and leave the others as they are.
  paste(event, top, left) {
    const text = event.clipboardData.getData("text").trim();
    const block = pastedCells(text);
    if (block?.flat().length > 1) {
      const height = Math.max(this.rows.length, top + block.length);
      const width = Math.max(this.rows[0].length, left + block[0].length);
      this.resize(height, width, (row, column) => block[row - top]?.[column - left]);
      document.getElementById(this.cellId(top, left)).focus();
    } else if (/[[;\n\\]/.test(text) && !gridText(this.rows)) this.useText(text);
    else return;
    event.preventDefault();
  }
}

export class AnswerControl {
  // `onEdit` is called after each change that the student makes.
  constructor(root, onEdit) {
    this.root = root;
    this.label = root.dataset.label;
    const Field = root.dataset.buttons ? ButtonsField : "grid" in root.dataset ? GridField : TextField;
    this.field = new Field(root);
    this.working = root.querySelector(".working-box textarea");
    root.addEventListener("input", ({ target }) => {
      if (target.matches("textarea")) setText(target, target.value);
      onEdit(this);
    });
  }

  read() {
    return { answer: this.field.read(), working: this.working?.value ?? "" };
  }

  show({ answer = "", working = "" }) {
    this.field.show(answer);
    if (!this.working) return;
    setText(this.working, working);
    this.working.closest("details").open ||= Boolean(working);
  }

  lock() {
    this.root.classList.add("locked");
    for (const box of this.root.querySelectorAll("textarea, [type=text]")) box.readOnly = true;
    for (const group of this.root.querySelectorAll("fieldset")) group.disabled = true;
  }

  // As a student would type it on the sheet: the working, with the answer as its last line.
  sheetText() {
    const { answer, working } = this.read();
    const text = answer.rows ? gridText(answer.rows) : answer.positions ? this.pickedText(answer.positions) : answer;
    return [working.trim(), text.trim() && text.trimEnd()].filter(Boolean).join("\nAnswer: ");
  }

  pickedText(positions) {
    const buttons = this.root.dataset.buttons.split("|");
    const number = (row) => ("numbered" in this.root.dataset ? row + 1 : "");
    return positions.map((position, row) => `${number(row)}${buttons[position] ?? LEFT_OUT}`).join(", ") || "none";
  }

  // Whether it has working and no answer, a row or a cell with nothing in it, or an order with a letter twice.
  isUnfinished() {
    const { answer, working } = this.read();
    const { rows, positions } = answer;
    if (working.trim() && this.sheetText() === working.trim()) return true;
    if (rows) return Boolean(gridText(rows)) && rows.flat().some((cell) => !cell.trim());
    if (!positions) return false;
    return positions.includes(null) || ("order" in this.root.dataset && new Set(positions).size < positions.length);
  }
}
