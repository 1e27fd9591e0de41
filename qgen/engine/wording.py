"""Fills an author's Jinja text with one draw's values.

Jinja sees only numbers, text and tuples, can call only `show`, `figure` and `range`, and has a budget of work.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import jinja2
import numpy as np
from jinja2 import meta, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from qgen.authoring.tables import Row, Rows
from qgen.authoring.template import blame
from qgen.authoring.yaml_nodes import Source
from qgen.errors import Place, QgenError, suggestion
from qgen.maths.notation import number_latex, value_latex
from qgen.maths.precision import Precision, exact_text
from qgen.maths.scalars import settled
from qgen.maths.values import Value, as_key, from_plain

MAX_TEXT = 50_000
MAX_LOOP_DEPTH = 2
MAX_RANGE = 200
_READS, _SLICED = "_reads", "_sliced"
_CODE_OR_COMMENT = r"(?s)(`+|~{3,}).*?\1|\\.|(?P<comment><!--.*?-->)"
_TAGS_AFTER_A_ROW = re.compile(
    r"(?m)(^[ \t]*\|.*\n)((?:[ \t]*<%[^%\n]*(?:%(?!>)[^%\n]*)*(?<!-)%>\n)+)(?=[ \t]*\||\Z|\n)"
)


class Series(tuple[Any, ...]):
    """A vector, or the entries of an indexed name. Brackets count from `first`."""

    first = 1


class RowText(str):
    """A row's key, whose cells can be read as attributes."""

    cells: Mapping[str, Any]
    fill: Callable[[Source], str]


def _row_text(key: str, cells: Mapping[str, Any], fill: Callable[[Source], str]) -> RowText:
    text = RowText(key)
    text.cells, text.fill = cells, fill
    return text


def view(value: Value, fill: Callable[[Source], str]) -> Any:
    """A value as Jinja may see it. `fill` fills the Jinja in a table's cell."""
    if isinstance(value, Row):
        return _row_text(value.key, value.cells, fill)
    if isinstance(value, dict):
        return _row_text(", ".join(value), value, fill)
    if isinstance(value, Rows | np.ndarray | tuple):
        return Series(view(item, fill) for item in (value.rows if isinstance(value, Rows) else value))
    if isinstance(value, Source):
        return fill(value)
    return value if isinstance(value, int | str) else float(value)


def number_text(number: Any) -> str:
    """A number as text: in full if it is short, as every given is, and otherwise to three places or figures."""
    if isinstance(number, int) or float(f"{number:.8g}") == settled(number):
        return exact_text(settled(number))
    return Precision(3, significant=abs(number) < 0.01).text(number)


def _printed(value: Any) -> Any:
    if isinstance(value, tuple | list):
        words = all(isinstance(item, str) for item in value)
        return ", ".join(value) if words else value_latex(from_plain(value), number_text)
    return number_text(value) if isinstance(value, float) else value


class _TextSandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**", "%"])

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, LoopContext) and attribute in ("index", "first", "last", "length"):
            return getattr(obj, attribute)
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, RowText):
            column = as_key(argument)
            if column in obj.cells:
                return view(obj.cells[column], obj.fill)
            return self.undefined(f"`{obj}` has no `{column}`.{suggestion(column, obj.cells)}")
        if isinstance(obj, tuple | list):
            if isinstance(argument, tuple) and argument:
                return self.getitem(self.getitem(obj, argument[0]), argument[1:] if argument[2:] else argument[1])
            if isinstance(argument, str):
                return next((row for row in obj if row == argument), None) or self.undefined(f"No row `{argument}`.")
            first = obj.first if isinstance(obj, Series) else 1
            if isinstance(argument, int) and 0 <= argument - first < len(obj):
                return obj[argument - first]
            return self.undefined(f"The index {argument} is out of range. Brackets count from {first}.")
        return obj if isinstance(obj, jinja2.Undefined) else self.undefined(f"A plain value has no `{argument}`.")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise QgenError(f"In text, `{operator}` takes two numbers.")
        if max(abs(left), abs(right)) > 1e30 or (operator == "**" and abs(right) > 100):
            raise QgenError("That number is too large for text. Compute it in a step.")
        return super().call_binop(context, operator, left, right)


def _short_range(*bounds: int) -> tuple[int, ...]:
    if len(numbers := range(*bounds)) > MAX_RANGE:
        raise QgenError(f"A range in text may have at most {MAX_RANGE} numbers.")
    return tuple(numbers)


def _sliced(items: Any, start: int | None, stop: int | None, step: int | None) -> Any:
    """As in a step: from 1, and with both ends."""
    first = items.first if isinstance(items, Series) else 1
    low, high = 0 if start is None else start - first, len(items) if stop is None else stop - first + 1
    if not (0 <= low <= high <= len(items) and (step is None or step > 0)):
        raise QgenError(f"This slice is out of range. Slices count from {first}, and include both ends.")
    picked = items[low:high:step]
    return Series(picked) if isinstance(items, Series) else picked


def _fixed(number: float, places: int = 3) -> str:
    return Precision(min(places, 12)).text(float(number))


def _joined(items: Any, separator: str = ", ") -> str:
    if len(separator) > 100:
        raise QgenError("A separator may have at most 100 characters.")
    return separator.join(str(_printed(item)) for item in items)


_JINJA = _TextSandbox(
    "<%",
    "%>",
    "<<",
    ">>",
    "<#",
    "#>",
    trim_blocks=False,
    undefined=jinja2.StrictUndefined,
    finalize=_printed,
    optimized=False,
)
_JINJA.globals = {"range": _short_range}
_JINJA.filters = {
    name: _JINJA.filters[name]
    for name in "abs capitalize first int last length lower max min sum upper".split()  # noqa: SIM905
} | {
    _READS: lambda value, reads, read: reads.add(read) or value,
    _SLICED: _sliced,
    "join": _joined,
    "grouped": lambda number: f"{number:,}",
    "fixed": _fixed,
    "latex": lambda value: _printed(value) if isinstance(value, tuple) else number_latex(str(_printed(value))),
}
_SUMMARIES = ("abs", "first", "last", "length", "max", "min", "sum")
"""The filters that, like a comparison, do not give their value away."""
_STATEMENTS = (nodes.Template, nodes.Output, nodes.If, nodes.For)


class _Compiled(NamedTuple):
    template: jinja2.Template
    names: frozenset[str]


class _NoteReads(NodeTransformer):
    """Has each use of a name report itself, so that a name in a branch that is not taken does not count as read."""

    def __init__(self, names: frozenset[str]) -> None:
        self._names = names - {"show", "figure", "range"}
        self._partly: set[int] = set()

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        is_summary = isinstance(node, nodes.Filter) and node.name in _SUMMARIES
        if is_summary or isinstance(node, nodes.Compare):
            self._partly.update(map(id, node.find_all(nodes.Name)))
        return super().visit(node, *args, **kwargs)

    def visit_Name(self, node: nodes.Name) -> nodes.Expr:
        read = (node.name, None) if id(node) in self._partly else (node.name,)
        return self._noted(node, *read) if node.ctx == "load" and node.name in self._names else node

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        if isinstance(node.node, nodes.Name) and node.node.name in self._names:
            name, index = node.node.name, node.arg.value if isinstance(node.arg, nodes.Const) else None
            node.arg = self.visit(node.arg)
            return self._noted(_with_own_slices(node), name, index)
        self.generic_visit(node)
        return _with_own_slices(node)

    def _noted(self, node: nodes.Expr, *read: object) -> nodes.Expr:
        arguments = [nodes.Name(_READS, "load"), nodes.Const(read)]
        return nodes.Filter(node, _READS, arguments, [], None, None, lineno=node.lineno)


def _with_own_slices(node: nodes.Getitem) -> nodes.Expr:
    """Jinja would hand a slice straight to Python, which counts from 0."""
    if isinstance(node.arg, nodes.Tuple) and any(isinstance(item, nodes.Slice) for item in node.arg.items):
        raise jinja2.TemplateSyntaxError("text can slice only one axis. Take this slice in a step", node.lineno)
    if not isinstance(node.arg, nodes.Slice):
        return node
    bounds = [bound or nodes.Const(None) for bound in (node.arg.start, node.arg.stop, node.arg.step)]
    return nodes.Filter(node.node, _SLICED, bounds, [], None, None, lineno=node.lineno)


def _with_tables_whole(text: str) -> str:
    """Without the line ends of the tags that stand among a table's rows, where an empty line would end the table."""
    return _TAGS_AFTER_A_ROW.sub(lambda found: found[1] + found[2].replace("%>\n", "\n%>"), text)


@lru_cache(maxsize=8192)
def _compiled(text: str) -> _Compiled:
    tree = _JINJA.parse(_with_tables_whole(text))
    _check(tree, 0)
    for found in tree.find_all(nodes.Call):
        if isinstance(found.node, nodes.Name) and found.node.name in ("show", "blank"):
            found.args = [_as_name(arg) for arg in found.args]
    tree.set_environment(_JINJA)
    names = frozenset(meta.find_undeclared_variables(tree))
    return _Compiled(_JINJA.from_string(_NoteReads(names).visit(tree).set_environment(_JINJA)), names)


def _check(node: nodes.Node, loops: int) -> None:
    if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
        raise jinja2.TemplateSyntaxError("text may use `if` and `for` only", node.lineno)
    if isinstance(node, nodes.For) and (node.recursive or (loops := loops + 1) > MAX_LOOP_DEPTH):
        raise jinja2.TemplateSyntaxError(f"loops may nest {MAX_LOOP_DEPTH} deep", node.lineno)
    for child in node.iter_child_nodes():
        _check(child, loops)


def _as_name(arg: nodes.Expr) -> nodes.Expr:
    """`show(h[t])` needs the name `h_2`, not its value."""
    if isinstance(arg, nodes.Name):
        return nodes.Const(arg.name, lineno=arg.lineno)
    if isinstance(arg, nodes.Getitem) and isinstance(arg.node, nodes.Name):
        indices = arg.arg.items if isinstance(arg.arg, nodes.Tuple) else [arg.arg]
        pieces = [piece for index in indices for piece in (nodes.Const("_"), index)]
        return nodes.Concat([nodes.Const(arg.node.name), *pieces], lineno=arg.lineno)
    raise jinja2.TemplateSyntaxError("show and blank take names, as in show(W, x[1])", arg.lineno)


def _has_jinja(text: str) -> bool:
    return "<" in text and re.search("<[<%#]", text) is not None


def fill(source: Source, look_up: Callable[[str], Any], reads: set[tuple[Any, ...]] | None = None) -> str:
    """The text with its Jinja worked out and its images read. Raises `QgenError`, at the text's line, if it cannot be.

    What it read is added to `reads`: `("x",)` for `x`, `("x", 2)` for `x[2]`, and `("x", None)` for any other
    part of it, such as `x[i]`, `x|length` or `x > 0`.
    """
    return with_images(_without_jinja(source, look_up, reads), source)


def with_images(text: str, source: Source) -> str:
    """The text with an address for each image's file. Raises `QgenError` for an image that cannot be used."""
    if not _may_show_images(text):
        return text
    from qgen.engine.image_links import with_image_addresses

    return with_image_addresses(text, source)


def _may_show_images(text: str) -> bool:
    return "![" in text or "src=" in text


def _without_jinja(source: Source, look_up: Callable[[str], Any], reads: set[tuple[Any, ...]] | None) -> str:
    if not _has_jinja(source):
        return str(source).strip()
    try:
        template, names = _compiled(source)
        values = {name: look_up(name) for name in names} | {_READS: set() if reads is None else reads}
        # Jinja's own `generate` spends as long on merging the globals as a short text takes to fill.
        context = template.new_context(values | _JINJA.globals, shared=True)
        return "".join(_limited(template.root_render_func(context))).strip()
    except QgenError as error:
        raise QgenError(error.message, error.place or source.place) from None
    except jinja2.TemplateSyntaxError as error:
        line = (source.place.line or 0) + error.lineno - ("\n" not in source)
        raise QgenError(f"Jinja cannot read this text: {error.message}.", Place(source.place.file, line)) from None
    except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError, RecursionError) as error:
        raise QgenError(f"This text cannot be filled in: {error}", source.place) from None


def _limited(chunks: Iterator[str]) -> Iterator[str]:
    length = 0
    for chunk in chunks:
        if (length := length + len(chunk) + 1) > MAX_TEXT:
            raise QgenError(f"A text may have at most {MAX_TEXT:,} characters.")
        yield chunk


class _NeedsValues(Exception):
    pass


def fixed_wording(source: Source, bindings: Mapping[str, int]) -> str | None:
    """The text, if it reads nothing but indices. Raises `QgenError` if it is faulty."""
    # Equal words in two folders may name two images, so they cannot share a result.
    return None if _may_show_images(source) else _fixed_wording(source, tuple(bindings.items()))


@lru_cache(maxsize=8192)
def _fixed_wording(source: Source, indices: tuple[tuple[str, int], ...]) -> str | None:
    bindings = dict(indices)

    def look_up(name: str) -> int:
        if name not in bindings:
            raise _NeedsValues
        return bindings[name]

    try:
        return checked_markdown(fill(source, look_up), source)
    except _NeedsValues:
        return None


_sound_texts: set[Source] = set()


def checked_markdown(text: str, source: Source) -> str:
    """The text that was filled in from `source`. Raises `QgenError` for an HTML comment, or for faulty maths."""
    if "<!--" in text and any(found["comment"] for found in re.finditer(_CODE_OR_COMMENT, text)):
        raise QgenError(
            "Students would see this HTML comment. Write a private note as <# note #>, or put code in backticks.",
            source.place,
        )
    if source not in _sound_texts and ("$" in text or "\\" in text or "```" in text):
        from qgen.document.markdown import misplaced_maths, parse_blocks

        with blame(source.place):
            parse_blocks(text)
            if fault := misplaced_maths(text):
                raise QgenError(fault)
        _sound_texts.add(source)
    return text
