"""Each part's input as a sheet tells it, with no key: by its comments, and by a short line at the sheet's foot."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec

from qgen.answers.inputs import AnswerInput, QuestionTerms, typed_part_of
from qgen.answers.registry import ANSWER_TYPES
from qgen.answers.sheet.comments import prompt_above
from qgen.languages.language import ENGLISH, Language
from qgen.maths.notation import name_latex
from qgen.maths.precision import Precision
from qgen.maths.symbols import Symbol

_MARK = "#: "
_FORMAT_1_OPENINGS = {
    "a whole number": "integer", "a number": "number", "a vector": "vector", "a matrix": "matrix", "a shape": "shape",
    "a formula": "formula", "the letter of": "choice", "the letters of": "select", "T or F": "true_false",
    "each item's": "matching", "the letters in": "ordering", "a word": "text", "a few": "written",
}  # fmt: skip


class _Details(msgspec.Struct, frozen=True, omit_defaults=True):
    """What reading needs besides the type's name and the comments. A symbol's size would answer some parts."""

    whole: bool = False
    units: tuple[str, ...] = ()
    symbols: tuple[str, ...] = ()
    """Each name, and then `=` and its LaTeX if that is not the usual one."""
    language: Language = ENGLISH
    name: str = ""
    """The asked quantity's LaTeX, where the part prints it."""


def description_lines(inputs: Mapping[str, AnswerInput]) -> list[str]:
    """One comment line for each label, such as `#: 1a number {"units":["km"]}`."""
    lines = []
    for label, asked in inputs.items():
        whole = ANSWER_TYPES[asked.kind].holds_numbers and not asked.precision
        symbols = (f"{name}={one.latex}".removesuffix(f"={name_latex(name)}") for name, one in asked.symbols.items())
        language = ENGLISH if asked.terms.language == ENGLISH else typed_part_of(asked.terms.language)
        printed = asked.terms.name if f"${asked.terms.name}$" in asked.terms.ask else ""
        details = msgspec.json.encode(_Details(whole, asked.units, (*symbols,), language, printed)).decode()
        lines.append(f"{_MARK}{label} {asked.kind} {details}".removesuffix(" {}"))
    return lines


def described_inputs(lines: Sequence[str], label_lines: Mapping[str, int]) -> dict[str, AnswerInput | None]:
    """The input of each label, given its line counted from 1. None where the sheet no longer tells it."""
    marked = (text.split(maxsplit=3) for text in lines if text.lstrip().startswith(_MARK))
    feet = {words[1]: words[2:] for words in marked if words[2:]}
    # An answer may share another's line, or stand far from the label that was printed for it.
    printed = {text.partition(":")[0].strip(): number for number, text in reversed([*enumerate(lines, 1)])}
    taken = {printed.get(label) for label in label_lines}
    found = {label: printed.get(label, 1 if line in taken else line) for label, line in label_lines.items()}
    return {label: _described(lines, line, feet.get(label, [])) for label, line in found.items()}


def _described(lines: Sequence[str], line: int, foot: list[str]) -> AnswerInput | None:
    prompt = prompt_above(lines, line)
    ask, lists, form = (prompt[name].replace("\n#     ", " ") if prompt else "" for name in ("ask", "lists", "form"))
    with suppress(msgspec.DecodeError, RecursionError, LookupError):
        stored = msgspec.json.decode("".join(foot[1:]) or "{}", type=_Details)
        kind, details = (foot[0], stored) if foot else _in_format_1(form, lines[line - 1])
        kind_class = ANSWER_TYPES[kind]
        items, options = (tuple(re.findall(rf"(?m)^#   {mark}\. (.*)", lists)) for mark in ("[0-9]+", "[A-Z]+"))
        named = (symbol.partition("=") for symbol in details.symbols)
        if lists or "options" not in kind_class.needs:
            return AnswerInput(
                kind,
                kind_class.control,
                form or kind,
                kind_class.axes,
                Precision() if kind_class.holds_numbers and not details.whole else None,
                details.units,
                options,
                items,
                {name: Symbol("real", latex or name_latex(name)) for name, _, latex in named},
                is_verbatim=kind_class.is_verbatim,
                terms=QuestionTerms(
                    ask.replace("#", ""), name=details.name, language=details.language, is_partial=True
                ),
            )
    return None


def _in_format_1(form: str, answer: str) -> tuple[str, _Details]:
    """A sheet of format 1 has no foot, but its English is fixed. Raises `IndexError` for any other words."""
    kinds = [kind for opening, kind in _FORMAT_1_OPENINGS.items() if form.startswith(opening)]
    listed = form.partition(", without using ")[0].partition("a formula in ")[2]
    names = listed.rpartition("typed like")[2].replace(",", " ").split()
    if "typed like" in listed:  # It lists only a few, so any letter of the answer may be a symbol.
        names += re.findall(r"\b[A-Za-z](?:_\w+)?\b", answer)
    return kinds[0], _Details("whole" in form, symbols=tuple(names))
