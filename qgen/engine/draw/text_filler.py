"""What a question's text can say about one draw: its values, `show`, `figure` and `blank`."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from qgen.answers.inputs import letter
from qgen.authoring.tables import Row
from qgen.authoring.yaml_nodes import Source
from qgen.document.blank_tables import blank_markdown
from qgen.engine.graph import Values
from qgen.engine.solution.step_working import formula_latex
from qgen.engine.unroll.resolve import Bindings
from qgen.engine.unroll.scope import flat_name
from qgen.engine.unroll.structure import Structure
from qgen.engine.wording import Series, checked_markdown, fill, number_text, view
from qgen.errors import QgenError, suggestion
from qgen.languages.language import ENGLISH, Language
from qgen.maths.notation import value_latex
from qgen.maths.scalars import settled
from qgen.maths.values import Value, entries, is_formula, is_numeric, map_entries, shape_of

_FENCE_END = "\x00"


class TextFiller:
    """Fills in a template's texts for one draw. Raises `QgenError`, at a text's line, if it cannot."""

    def __init__(self, structure: Structure, drawn: Values, values: Values, language: Language = ENGLISH) -> None:
        self._language = language
        self._reads: set[tuple[Any, ...]] = set()
        self._structure = structure
        self._values = {**values, **drawn}
        self._takes_blanks = False
        self.blanks: list[str] = []
        """The steps that the setting has blanks for, in reading order."""

    def setting(self, source: Source) -> str:
        """As `question`, for the text above the parts, which may hold blanks."""
        self._takes_blanks = True
        text = self.question(source, {})
        self._takes_blanks = False
        return text

    def question(self, source: Source, bindings: Bindings) -> str:
        """Text that the student works from, whose numbers must be exactly the key's."""
        return self._markdown(source, bindings, exact=True)

    def names_on_paper(self) -> set[str]:
        """The givens, steps and indexed names that `question` has read so far."""
        families = self._structure.scope.families
        return {
            flat if name in families and (flat := flat_name(name, index)) in self._values else name
            for name, *index in self._reads
        }

    def whole_on_paper(self) -> set[str]:
        """Those that it has read whole, and not only by their entries, a summary or a comparison."""
        families = self._structure.scope.families
        return {
            flat_name(name, index) if index else name for name, *index in self._reads if not index or name in families
        }

    def explanation(self, source: Source, bindings: Bindings) -> str:
        """Text of the solution or the feedback, which may round its numbers."""
        return self._markdown(source, bindings, exact=False)

    def _markdown(self, source: Source, bindings: Bindings, exact: bool) -> str:
        text = self._fill(source, bindings, exact)
        if _FENCE_END in text:
            # A display takes the place of the punctuation that followed it in the sentence.
            text = re.sub(_FENCE_END + r"[.,;]?[ \t]*", "\n\n", text).strip()
        return checked_markdown(text, source)

    def _fill(self, source: Source, bindings: Bindings, exact: bool) -> str:
        return fill(source, partial(self._look_up, bindings=bindings, exact=exact), self._reads if exact else None)

    def _look_up(self, name: str, bindings: Bindings, exact: bool) -> Any:
        scope = self._structure.scope
        if name in bindings:
            return bindings[name]
        if name == "show":
            return partial(self._show, exact)
        if name == "figure":
            return _figure
        fill_cell = partial(self._fill, bindings=bindings, exact=exact)
        if name in self._values:
            return view(self._value(name, exact), fill_cell)
        if name in scope.families:
            members = {at: view(self._value(flat, exact), fill_cell) for at, flat in scope.families[name].items()}
            return _nested(members)
        tables: Mapping[Any, Any] = scope.template.tables
        if name in tables:
            return view(tables[name], fill_cell)
        if name == "blank":
            return self._blank
        if name in scope.template.steps:
            return None  # its `when` is false
        raise QgenError(
            f"The text reads the unknown name `{name}`.{suggestion(name, [*self._values, *scope.families])}"
        )

    def _value(self, name: str, exact: bool) -> Value:
        value = self._values[name]
        if exact and name in self._structure.examples:
            raise QgenError(
                f"The question cannot print `{name}`, since it rests on an answer that each student chooses."
            )
        if is_formula(value):
            return formula_latex(value, self._structure.graph)
        if name not in self._structure.graph.steps or not is_numeric(value):
            return value
        value = map_entries(lambda entry: entry if isinstance(entry, int) else settled(float(entry)), value)
        if exact and any(isinstance(entry, float) and float(f"{entry:.8g}") != entry for entry in entries(value)):
            raise QgenError(
                f"The question would print the step `{name}` rounded, but the key would not use it rounded. "
                "Give the step `handed: 2`, or another number of decimals."
            )
        return value

    def _blank(self, step: str) -> str:
        if not self._takes_blanks:
            raise QgenError("A blank belongs in a table in the template's `text`.")
        self.blanks.append(step)
        return blank_markdown(letter(len(self.blanks) - 1).lower())

    def _show(self, exact: bool, *names: str) -> str:
        graph, families = self._structure.graph, self._structure.scope.families
        flat = []
        for name in names:
            if name not in self._values and name not in families:
                raise QgenError(f"show cannot find `{name}`.{suggestion(name, [*self._values, *families])}")
            members = [member for _, member in sorted(families.get(name, {}).items())] or [name]
            flat += [member for member in members if member not in graph.steps] or members
        values = {name: self._value(name, exact) for name in flat}
        self._reads.update((name,) for name in flat if exact)
        equations = [f"{graph.latex(name)} = {self._latex(name, value)}" for name, value in values.items()]
        if any(map(shape_of, values.values())):
            return "\n\n```values\n" + "\n".join(equations) + "\n```" + _FENCE_END
        return self._language.series(f"${equation}$" for equation in equations)

    def _latex(self, name: str, value: Value) -> str:
        if name not in self._structure.graph.steps:
            return value_latex(value.key if isinstance(value, Row) else value)
        return value if isinstance(value, str) else value_latex(value, number_text)


def _nested(members: Mapping[tuple[int, ...], Any]) -> Series:
    def at(first: int) -> Any:
        if (first,) in members:
            return members[first,]
        return _nested({indices[1:]: value for indices, value in members.items() if indices[0] == first})

    firsts = sorted({indices[0] for indices in members})
    nested = Series(map(at, firsts))
    nested.first = firsts[0]
    return nested


def _figure(kind: str, **settings: object) -> str:
    from qgen.document.figures.catalogue import make_figure

    figure = make_figure(kind, {name: _plain(value) for name, value in settings.items()})
    return f"\n\n```figure {figure.kind}\n{figure.settings}\n```{_FENCE_END}"


def _plain(setting: object) -> object:
    if isinstance(setting, tuple | list):
        return [_plain(item) for item in setting]
    return str(setting) if isinstance(setting, str) else setting
