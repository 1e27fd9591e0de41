// A grid of cells over a matrix's text box, which stays the field that is sent.
// Every grid starts 2 by 2, whatever the answer's size, since the size may be what is being examined.

const UNSET = "?";
const LONGEST_SIDE = 12;

function rowsIn(text) {
  if (!text.trim()) return [["", ""], ["", ""]];
  const inner = text.trim().match(/^\[\[(.*)\]\]$/)?.[1];
  const rows = inner?.split("], [").map((row) => row.split(", ").map((cell) => (cell === UNSET ? "" : cell)));
  // In text, the comma of `[0,5]` may part two numbers, so it cannot go into one cell.
  const fits = (row) => row.length === rows[0].length && row.length <= LONGEST_SIDE && !/[[\],]/.test(row.join(""));
  return rows?.length <= LONGEST_SIDE && rows.every(fits) ? rows : null;
}

// A cell holds one number, which the text cannot show. Commas that may all mark thousands are left to the reader.
function withDecimalPoints(rows) {
  const hasOneComma = (cell) => /^[^,.]*\d,\d[^,.]*$/.test(cell);
  const isDecimal = (cell) => hasOneComma(cell) && !/(?<!\d)[1-9]\d{0,2},\d{3}(?!\d)/.test(cell);
  if (!rows.flat().some(isDecimal)) return rows;
  return rows.map((row) => row.map((cell) => (hasOneComma(cell) ? cell.replace(",", ".") : cell)));
}

// Empty rows and columns at the end are no part of the answer.
function textOf(rows) {
  const used = rows.slice(0, rows.findLastIndex((row) => row.some(Boolean)) + 1);
  const width = Math.max(...used.map((row) => row.findLastIndex(Boolean) + 1));
  const lines = withDecimalPoints(used).map((row) => `[${row.slice(0, width).map((cell) => cell || UNSET).join(", ")}]`);
  return lines.length ? `[${lines.join(", ")}]` : "";
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export function addGrid(holder) {
  const box = holder.querySelector("textarea");
  const grid = element("div", { className: "grid", role: "group" });
  const sizing = element("div", { className: "sizing", hidden: box.readOnly });
  for (const name of ["aria-labelledby", "aria-describedby"]) grid.setAttribute(name, box.getAttribute(name));
  let rows = rowsIn(box.value);

  function write(text) {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function cell(value, row, column) {
    const input = element("input", { type: "text", value, readOnly: box.readOnly, autocomplete: "off" });
    input.ariaLabel = `Row ${row + 1}, column ${column + 1}`;
    input.oninput = () => {
      rows[row][column] = input.value.trim();
      write(textOf(rows));
    };
    input.onkeydown = (event) => {
      const width = rows[0].length;
      const step = { ArrowUp: -width, ArrowDown: width, Enter: 1 }[event.key];
      const target = !event.ctrlKey && !event.metaKey && grid.children[row * width + column + step];
      if (!target) return;
      event.preventDefault();
      target.focus();
    };
    input.onpaste = (event) => {
      const text = event.clipboardData.getData("text").trim();
      if (box.readOnly || !/[[;\t\n]|\d,? +[-.\d]/.test(text)) return;
      event.preventDefault();
      write(text);
      show(rowsIn(text));
    };
    return input;
  }

  function button(text, act, isPossible = () => true) {
    const made = element("button", { type: "button", className: "link", textContent: text, onclick: act });
    sizing.append(made);
    return () => (made.hidden = !isPossible());
  }

  function resize(moreRows, moreColumns) {
    const [height, width] = [rows.length + moreRows, rows[0].length + moreColumns];
    if (Math.min(height, width) < 1 || Math.max(height, width) > LONGEST_SIDE) return;
    rows = Array.from({ length: height }, (_, r) => Array.from({ length: width }, (_, c) => rows[r]?.[c] ?? ""));
    write(textOf(rows));
    draw();
    document.getElementById("announcer").textContent = `${height} by ${width}`;
  }

  function show(next) {
    rows = next;
    draw();
    (rows ? grid.firstChild : box).focus();
  }

  const refreshers = [
    button("Add row", () => resize(1, 0), () => rows),
    button("Add column", () => resize(0, 1), () => rows),
    button("Remove row", () => resize(-1, 0), () => rows),
    button("Remove column", () => resize(0, -1), () => rows),
    button("Type as text", () => show(null), () => rows),
    button("Use the grid", () => show(rowsIn(box.value)), () => !rows && rowsIn(box.value)),
  ];
  const refresh = () => refreshers.forEach((one) => one());

  function draw() {
    [grid.hidden, box.hidden] = [!rows, Boolean(rows)];
    grid.style.setProperty("--columns", rows?.[0].length ?? 1);
    grid.replaceChildren(...(rows ?? []).flatMap((row, r) => row.map((value, c) => cell(value, r, c))));
    refresh();
  }

  box.addEventListener("input", refresh);
  holder.prepend(grid);
  holder.append(sizing);
  draw();
}
