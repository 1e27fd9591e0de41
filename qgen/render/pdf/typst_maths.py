"""A formula's tree as Typst maths. Every sign is escaped and all words are strings, so none is read as syntax."""

import unicodedata
from typing import assert_never

from qgen.document.direction import direction_of
from qgen.document.latex import commands
from qgen.document.latex.nodes import (
    Decorated,
    Enlarged,
    Fenced,
    FunctionName,
    Grid,
    Group,
    LabelledArrow,
    LiteralText,
    MathSymbol,
    Node,
    Nodes,
    Numeral,
    Quotient,
    Root,
    Scripted,
    Space,
    StyledRun,
    role_of,
)
from qgen.document.latex.patterns import by_pattern
from qgen.render.characters import typst_string

_NOTHING = 'class("normal", "")'
_CLASSES = {"ordinary": "normal"}
# Typst spaces these signs by another role than TeX does.
_RECLASSED = frozenset("/|‖⊤⊥\\△□■†‡∴∵…⋯⋮⋱@:!?")
_CALLS = {
    "mathrm": "upright({})",
    "mathit": "italic({})",
    "mathbf": "bold(upright({}))",
    "mathsf": "sans(upright({}))",
    "mathtt": "mono({})",
    "mathbb": "bb({})",
    "mathcal": "cal({})",
    "mathfrak": "frak({})",
    "boldsymbol": "bold({})",
    "displaystyle": "display({})",
    "textstyle": "inline({})",
    "scriptstyle": "script({})",
    **{name: f'text(fill: #rgb("{code}"), {{}})' for name, code in commands.COLOURS.items()},
    **{name: f"accent({{}}, \\u{{{{{ord(mark):x}}}}})" for name, mark in commands.ACCENTS.items()},
    **{name: f"{name}({{}})" for name in ("overline", "underline", *commands.BRACES)},
    "boxed": '#box(stroke: 0.4pt, inset: 3pt, text(top-edge: "bounds", bottom-edge: "bounds", $display({})$));',
    "phantom": "#hide(${}$);",
    "text": "upright({})",
    "textbf": "bold(upright({}))",
    "textit": "italic({})",
    "texttt": "mono({})",
    "frac": "frac({}, {})",
    "dfrac": "display(frac({}, {}))",
    "tfrac": "inline(frac({}, {}))",
    "binom": "binom({}, {})",
    "dbinom": "display(binom({}, {}))",
    "tbinom": "inline(binom({}, {}))",
}
_GRID_SETTINGS = {
    "aligned": "row-gap: #0.6em, column-gap: #2em, ",
    "gathered": "row-gap: #0.6em, ",
    "cases": "row-gap: #0.4em, column-gap: #1em, ",
    "substack": "row-gap: #0.1em, ",
}


def _sequence(nodes: Nodes) -> str:
    return " ".join(map(_node, nodes)) or _NOTHING


def _classed(role: str, content: str) -> str:
    return f'class("{_CLASSES.get(role, role)}", {content})'


def _escaped(symbol: MathSymbol) -> str:
    character = unicodedata.normalize("NFC", symbol.character)
    if len(character) > 1:
        return _classed(symbol.role, f"cancel(\\{character[0]})")
    return character if character.isalpha() else f"\\{character}"


def _node(node: Node) -> str:
    match node:
        case MathSymbol():
            return _classed(node.role, _escaped(node)) if node.character in _RECLASSED else _escaped(node)
        case Numeral():
            return node.digits
        case Scripted():
            return _scripted(node)
        case LiteralText():
            return _words(node.command, node.text)
        case FunctionName():
            return f"op({typst_string(node.name)}, limits: #{str(node.takes_limits).lower()})"
        case Space():
            return f"#h({node.ems:.3f}em);"
        case Group():
            return _group(node)
        case StyledRun():
            return _styled(node)
        case Decorated("overrightarrow" | "overleftarrow", (MathSymbol() as letter,)):
            # An arrow only as wide as its letter is too short to show which way it points.
            return f"accent({_node(letter)}, arrow.{node.command[4]}, size: #0.97em)"
        case Decorated():
            return _CALLS[node.command].format(_sequence(node.content))
        case Quotient():
            return _CALLS[node.command].format(_sequence(node.above), _sequence(node.below))
        case Root():
            content = _sequence(node.content)
            return f"root({_sequence(node.index)}, {content})" if node.index else f"sqrt({content})"
        case LabelledArrow():
            return _attached(f"limits(stretch({_escaped(node.arrow)}, size: #(100% + 0.8em)))", node.below, node.above)
        case Enlarged(size="middle"):
            return _classed(node.role, f"mid({_escaped(node.bracket)})")
        case Enlarged():
            return _classed(node.role, f"stretch({_escaped(node.bracket)}, size: #{commands.SIZES[node.size]}em)")
        case Fenced():
            return _fenced(node)
        case Grid():
            return _grid(node)
        case _:
            assert_never(node)


def _words(command: str, text: str) -> str:
    if any(unicodedata.category(character) == "Lo" for character in text):
        weight = 700 if command == "textbf" else 400
        return f'class("normal", #script-words({typst_string(text)}, {direction_of(text)}, {weight});)'
    # The empty string stops Typst from printing the spaces that stand round a string in the source.
    return f'class("normal", ""{_CALLS[command].format(typst_string(text))})'


def _group(group: Group) -> str:
    content = _sequence(group.content)
    if group.role == "large":
        return f"op({content}, limits: #true)"
    is_spaced_alike = all(role_of(end) == group.role for end in group.content[:1] + group.content[-1:])
    return content if is_spaced_alike and group.role == "ordinary" else _classed(group.role, content)


def _styled(node: StyledRun) -> str:
    letters = "".join(each.latex if isinstance(each, MathSymbol) else " " for each in node.content)
    if node.style in ("mathrm", "mathit") and len(letters) > 1 and letters.isalpha():
        return _words("text" if node.style == "mathrm" else "textit", letters)
    return _CALLS[node.style].format(_sequence(node.content))


def _scripted(node: Scripted) -> str:
    match node:
        case Scripted(Decorated("underbrace") as brace, label, ()) | Scripted(
            Decorated("overbrace") as brace, (), label
        ):
            return f"{brace.command}({_sequence(brace.content)}, {_sequence(label)})"
    base = _node(node.base)
    if node.stacked is not None:
        base = f"{'limits' if node.stacked else 'scripts'}({base})"
    elif role_of(node.base) == "relation":
        base = f"scripts({base})"
    return _attached(base, node.below, node.above)


def _attached(base: str, below: Nodes, above: Nodes) -> str:
    scripts = "".join(f", {place}: {_sequence(script)}" for place, script in (("b", below), ("t", above)) if script)
    return f"attach({base}{scripts})"


def _fenced(node: Fenced) -> str:
    match node:
        case Fenced(MathSymbol(opening), (Grid("matrix") as grid,), MathSymbol(closing)) if opening + closing in (
            "[]",
            "()",
        ):
            return _grid(grid, f'"{opening}"')
    left, right = (
        _classed(role, _escaped(side)) if side else "zws"
        for side, role in ((node.left, "opening"), (node.right, "closing"))
    )
    return f"lr({left} {_sequence(node.content)} {right})"


def _grid(grid: Grid, brackets: str = "#none") -> str:
    if grid.kind == "array":
        return _table(grid)
    rows = "; ".join(_row(grid, row) for row in grid.rows)
    return f"mat(delim: {brackets}, {_GRID_SETTINGS.get(grid.kind, '')}{rows})"


def _table(grid: Grid) -> str:
    """An array. A matrix would not do, since its rules run past its edges."""
    contents = [
        *(f"grid.hline(y: {place}, stroke: 0.4pt)" for place in grid.row_rules),
        *(f"grid.vline(x: {place}, stroke: 0.4pt)" for place in grid.column_rules),
        *(f"${_sequence(cell)}$" for row in grid.rows for cell in row),
    ]
    alignments = "".join(f"{commands.ALIGNMENTS[each]} + horizon," for each in grid.alignments)
    settings = f"columns: {len(grid.alignments)}, align: ({alignments}), inset: (x: 0.45em, y: 0.35em)"
    return f"#text(dir: ltr, grid({settings}, {', '.join(contents)}));"


def _row(grid: Grid, row: tuple[Nodes, ...]) -> str:
    """An `&` in a cell is the point at which its column is aligned."""
    if grid.kind == "aligned":
        cells = [f"display({_sequence((Group(()), *cell) if index % 2 else cell)})" for index, cell in enumerate(row)]
        return ", ".join("&".join(cells[index : index + 2]) for index in range(0, len(cells), 2))
    style = {"gathered": "display({})", "substack": "script({})", "matrix": "{}"}.get(grid.kind, "inline({})")
    return ", ".join("&" * (grid.kind == "cases") + style.format(_sequence(cell)) for cell in row)


typst_maths = by_pattern(_sequence)
"""What goes between Typst's dollar signs. Raises QgenError as `parse_maths` does."""
