"""A site's question as the template that an author would write."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from html import unescape
from string import ascii_uppercase
from typing import Any, NamedTuple, assert_never

from qgen.exchange.importing.calculated_steps import calculated_steps, can_be_drawn, given_sections, written_tolerance
from qgen.exchange.importing.html_to_markdown import MarkdownWriter
from qgen.exchange.importing.number_steps import accepted_numbers, number_keys
from qgen.exchange.importing.site_formulas import formula_expression
from qgen.exchange.importing.site_questions import (
    NotImportable,
    SiteCalculation,
    SiteChoice,
    SiteEssay,
    SiteMatching,
    SiteNumber,
    SiteOption,
    SitePart,
    SitePhrase,
    SiteQuestion,
    SiteText,
    SiteUnit,
    SiteWords,
    literal_text,
)
from qgen.exchange.importing.yaml_text import Unquoted, written_decimal, written_marks, written_share, yaml_text
from qgen.phrases import counted

_ONLY_A_VERDICT = (
    r"(?i)\W*((your|that|this|ihre|die|votre|la|su|tu|sua|answer|antwort|r[ée]ponse|res?p[ou]e?sta|is|ist|est?|está"
    r"|partially|partly|teilweise|partiellement|parcialmente|(in)?corr?ec?t[aeo]?|right|wrong|richtig|falsch)\b\W*)+"
)
_BLOCKS = r"(?m)^ *(```|\| |- |\d+\. )"
_NAMES_LETTERS = r"(?im)^(?:\w+ )?\(?[a-e]\)?(?:, \(?[a-e]\)?)*,? (?:and|or|&|y|et|und) \(?[a-e]\b"
_NAMES_OTHERS = rf"{_NAMES_LETTERS}|above|previous"
_NO_MODEL = "No model answer came with this question."


class Approach(NamedTuple):
    """One way to write a question. Where the first fails its proof, a later one may pass."""

    is_drawn: bool = False
    """Whether a calculated question draws from its ranges, and not from its stored sets."""
    more_digits: int = 0
    declares_mistakes: bool = True
    """If not, the feedback for wrong answers goes in the solution."""
    has_feedback: bool = True


class WrittenTemplate(NamedTuple):
    text: str
    images: dict[str, bytes]
    """By name, to stand beside the template."""
    remarks: tuple[str, ...]
    """What did not come along, each as a sentence."""
    lists_right_first: bool
    """Whether the right options come first, and not in the site's order."""
    has_credit: bool


def approaches(question: SiteQuestion) -> Iterator[Approach]:
    """The ways to write the question as a template, from the most faithful and natural to the least."""
    sources = (True, False) if question.dataset and can_be_drawn(question) else (False,)
    is_calculated = any(isinstance(part.response, SiteCalculation) for part in question.parts)
    for declares, has_feedback in ((True, True), (False, True), (False, False)):
        for is_drawn in sources:
            for more_digits in range(4 if is_calculated else 1):
                yield Approach(is_drawn, more_digits, declares, has_feedback)


def step_name(question: SiteQuestion, position: int) -> str:
    """Of the step that asks the part at this position."""
    return "answer" if len(question.parts) == 1 else f"blank_{position + 1}"


def distinct_options(choice: SiteChoice) -> list[SiteOption]:
    """The options in order, without repeats that earn the same. Raises `NotImportable` if qgen cannot mark them."""
    options = choice.options
    if not choice.takes_several:
        options = [*{(option.text.html, option.credit): option for option in options}.values()]
    right = [option.credit for option in options if (option.credit > 0 if choice.takes_several else option.credit >= 1)]
    if sum(right) < 0.999:
        raise NotImportable("none of its answers earns full marks")
    if not all(option.text.html for option in options):
        raise NotImportable("its right option has no text")
    return sorted(options, key=_own_letter) if _are_lettered(options) else options


def _own_letter(option: SiteOption) -> str:
    """Of an option such as `B`, for a point on a graph, or `b) 5 K`. Empty for any other."""
    found = re.match(r"(?i)\(?([a-z])(?:[.)]\s|[.)]?$)", unescape(re.sub("<[^<>]*>", "", option.text.html)).strip())
    return found[1].upper() if found else ""


def _are_lettered(options: list[SiteOption]) -> bool:
    """Whether they are A, B, C by their own words. Printed under other letters, they would mislead a student.

    A draw sees to that only for bare capitals that it shuffles. These may be `b) 5 K`, or out of order and fixed.
    """
    return sorted(map(_own_letter, options)) == [*ascii_uppercase[: len(options)]]


class TemplateWriter:
    """Writes one question. `stem` starts its images' names.

    The sites hide a question's `name` from students, and authors often put the answer in it, so it is only a comment.
    """

    def __init__(self, question: SiteQuestion, name: str, title: str, topic: str, stem: str) -> None:
        self._question, self._name, self._title, self._topic = question, name, title, topic
        self._markdown = MarkdownWriter(question, stem)
        self._converted: dict[tuple[SiteText, bool], str] = {}

    def write(self, approach: Approach) -> WrittenTemplate:
        """Raises `NotImportable` if qgen cannot print the question, or has no way to mark it as the site does."""
        question = self._question
        if not question.parts:
            raise NotImportable("it has no blanks")
        self._approach, self._remarks = approach, [*question.remarks]
        self._wording = self._text(question.text)
        if not self._wording:
            raise NotImportable("it has no text")
        sections = given_sections(question, approach.is_drawn)
        self._tables: dict[str, Any] = sections.pop("tables", {})
        self._steps: dict[str, Any] = {}
        text, ask = (self._wording, "") if question.blanks else _setting_and_ask(self._wording)
        for position, part in enumerate(question.parts):
            last = self._add_part(part, position, ask)
        last["note"] = _paragraphs(last.get("note", ""), *self._general_feedback())
        tags = [tag for tag in map(one_line, question.tags) if tag]
        head = {"title": self._title, "topic": self._topic, "tags": tags}
        body = {"tables": self._tables, **sections, "text": text, "steps": self._steps}
        rows = (row for table in self._tables.values() for row in table.values())
        has_credit = any(isinstance(row, dict) and "credit" in row for row in rows)
        short = None if has_credit or "accept_if" in last else self._short_form(text, last)
        written = f"# {self._name}\n" * bool(self._name) + yaml_text(head | (short or body))
        images = self._markdown.images_in(written)
        return WrittenTemplate(written, images, tuple(dict.fromkeys(self._remarks)), short is not None, has_credit)

    def _text(self, text: SiteText, is_inline: bool = False) -> str:
        if (text, is_inline) not in self._converted:
            self._converted[text, is_inline] = self._markdown.markdown(text, is_inline)
        return self._converted[text, is_inline]

    def _feedback(self, text: SiteText, is_inline: bool = False) -> str:
        """A question can do without feedback that cannot be printed."""
        try:
            markdown = self._text(text, is_inline)
        except NotImportable as error:
            self._remarks.append(f"Some feedback is left out, because {error.message}.")
            return ""
        if re.fullmatch(_ONLY_A_VERDICT, markdown[:80]):
            return ""
        if markdown and not self._approach.has_feedback:
            self._remarks.append("Its feedback is left out, because qgen cannot print it.")
            return ""
        return markdown

    def _general_feedback(self) -> Iterator[str]:
        for label, text in self._question.feedback:
            yield _labelled(label, self._feedback(text))

    def _short_form(self, text: str, step: dict[str, Any]) -> dict[str, Any] | None:
        """`ask`, `right` and `wrong`, where those say everything."""
        is_choice = len(self._steps) == 1 and step.get("type") in ("choice", "select")
        if not is_choice or self._question.dataset or step["shuffle"] is False or step["marks"] or step["note"]:
            return None
        right, wrong = list[Any](), list[Any]()
        for key, row in self._tables["options"].items():
            cells = row if isinstance(row, dict) else {"text": row}
            option = {"text": cells["text"], "why": cells["why"]} if "why" in cells else cells["text"]
            (right if cells.get("holds", key == step["value"]) else wrong).append(option)
        if not wrong or (len(right) == 1) != (step["type"] == "choice"):
            return None
        is_one_line = len(right) == 1 and isinstance(right[0], str)
        return {"text": text, "ask": step["ask"], "right": right[0] if is_one_line else right, "wrong": wrong}

    def _add_part(self, part: SitePart, position: int, ask: str) -> dict[str, Any]:
        name, response = step_name(self._question, position), part.response
        suffix = name.removeprefix("answer").removeprefix("blank")
        self._further: list[str] = []
        """What the part's question must say besides."""
        match response:
            case SiteChoice():
                keys = self._choice(response, name, f"options{suffix}")
            case SiteMatching():
                keys = self._matching(response)
            case SiteWords():
                keys = self._words(response)
            case SiteNumber():
                keys = self._number(response, name)
            case SiteCalculation():
                keys = self._calculation(response)
            case SiteEssay():
                model = self._feedback(response.for_markers)
                keys = {"type": "written", "model": model or _NO_MODEL, "rubric": ["Answers the question."]}
                self._remarks += ["It needs a model answer and a rubric, which the export lacks."] * (not model)
            case _:
                assert_never(response)
        if self._question.blanks:
            blank = f"blank [{position + 1}]" if self._question.blanks > 1 else "the blank"
            ask = f"Choose for {blank}." if "options" in keys else f"Fill in {blank}."
        last = {key: keys.pop(key) for key in ("part_credit", "note", "mistakes") if key in keys}
        marks = None if part.marks == 1 else written_marks(part.marks)
        step = self._steps[name] = keys | {"ask": _paragraphs(ask, *self._further), "marks": marks} | last
        return step

    def _lines(self, texts: list[SiteText], labels: list[str]) -> list[str]:
        """Options or items. If any has several lines, as a program does, all are set above, under labels."""
        whole = [self._text(text) for text in texts]
        if any("\n" in each or r"\hspace{" in each for each in whole):
            self._further += [f"**{label}**\n\n{each}" for label, each in zip(labels, whole, strict=False)]
            return labels[: len(texts)]
        lines = [self._text(text, is_inline=True) for text in texts]
        if not all(lines):
            raise NotImportable("one of its options or items is empty")
        return lines

    def _choice(self, choice: SiteChoice, name: str, table: str) -> dict[str, Any]:
        options = distinct_options(choice)
        if not 2 <= len(options) <= len(ascii_uppercase):
            raise NotImportable(f"it has {counted(len(options), 'option')}, and qgen takes 2 to {len(ascii_uppercase)}")
        texts = self._lines([option.text for option in options], [f"Option {letter}" for letter in ascii_uppercase])
        if len({"".join(text.split()) for text in texts}) < len(texts):
            raise NotImportable("two of its options read the same")
        # With drawn values and a fixed order, one letter would be right on every student's paper.
        may_move = self._question.dataset is not None and not re.search(_NAMES_OTHERS, "\n".join(texts))
        needs_letters = bool(self._further or re.search(_NAMES_LETTERS, "\n".join(texts)) or _are_lettered(options))
        shuffle = (choice.shuffle or may_move) and not needs_letters
        is_right = [option.credit > 0 if choice.takes_several else option.credit >= 1 for option in options]
        right_texts = [text for text, right in zip(texts, is_right, strict=True) if right]
        credits = [Fraction(0) if choice.is_all_or_nothing else option.credit for option in options]
        states_credit = choice.is_all_or_nothing or not _is_usual_credit(credits, choice.takes_several)
        if choice.takes_several and not re.search(r"(?i)all that appl|select all", self._wording):
            self._further.append("Choose all that apply.")
        elif not choice.takes_several and any(option.credit < 0 for option in options):
            self._further.append("A wrong choice can cost marks.")
        self._further += ["Only exactly the right options earn marks."] * choice.is_all_or_nothing
        rows: dict[str, Any] = {}
        for number, (option, text, right) in enumerate(zip(options, texts, is_right, strict=True), 1):
            row: dict[str, Any] = {"text": text, "holds": right} if choice.takes_several else {"text": text}
            if states_credit and (choice.takes_several or option.credit not in (0, 1)):
                row["credit"] = written_share(max(-Fraction(1), min(credits[number - 1], Fraction(1))))
            if why := self._feedback(option.feedback, is_inline=True):
                row["why"] = why
            rows[f"option_{number}"] = row if len(row) > 1 else text
        table = next((name for name, other in self._tables.items() if other == rows), table)
        self._tables[table] = rows
        keys = [key for key, right in zip(rows, is_right, strict=True) if right]
        keys_of_step: dict[str, Any] = {
            "type": "select" if choice.takes_several else "choice",
            "options": table,
            "value": f"{table}.holds" if choice.takes_several else keys[0],
            "shuffle": None if shuffle else False,
        }
        if keys[1:] and not choice.takes_several:
            test = Unquoted(" or ".join(f'{name} == "{key}"' for key in keys))
            keys_of_step["accept_if"] = [{"test": test, "say": "This is not one of the right options."}]
            keys_of_step["note"] = f"Also right: {'; '.join(right_texts[1:])}"
        return keys_of_step

    def _matching(self, matching: SiteMatching) -> dict[str, Any]:
        labels = [f"Item {number}" for number in range(1, len(matching.pairs) + 1)]
        texts, share = self._lines([pair.text for pair in matching.pairs], labels), Fraction(1, len(labels))
        options = [self._text(option, is_inline=True) for option in matching.options]
        self._tables["options"] = {f"option_{number}": text for number, text in enumerate(options, 1)}
        self._tables["items"] = {
            f"item_{number}": {
                "text": text,
                "match": f"option_{pair.option + 1}",
                "credit": written_share(share),
                "why": self._feedback(pair.feedback, is_inline=True),
            }
            for number, (text, pair) in enumerate(zip(texts, matching.pairs, strict=True), 1)
        }
        return {"type": "matching", "items": "items", "options": "options", "value": "items.match"}

    def _words(self, words: SiteWords) -> dict[str, Any]:
        right, patterns, credited, wrong, notes = [], [], [], [], []
        for at, phrase in enumerate(words.phrases):
            text, feedback = "*".join(phrase.pieces), self._feedback(phrase.feedback)
            if phrase.credit and len(phrase.pieces) > 1:
                patterns.append(_right_pattern(phrase, words.phrases[:at]))
                notes.append(feedback)
            elif phrase.credit >= 1:
                right.append(text)
                notes.append(feedback)
            elif phrase.credit:
                credited.append(_part_credit(_quoted_words(text), None, phrase.credit, feedback))
            elif len(phrase.pieces) == 1:
                wrong.append((_quoted_words(text), phrase.feedback))
            else:
                notes.append(_labelled("If wrong", feedback))
        right = right or [_example_of(each) for each in words.phrases if each.credit >= 1][:1]
        if not right:
            raise NotImportable("none of its answers earns full marks")
        key, *others = map(_quoted_words, dict.fromkeys(right))
        spelling = "exact_case" if words.is_cased else "exact"
        keys = {"type": "text", "value": key, "accept": others, "patterns": patterns, "spelling": spelling}
        self._further += ["Capitals count."] * words.is_cased
        return keys | {"part_credit": credited} | self._explained(notes, wrong)

    def _number(self, number: SiteNumber, name: str) -> dict[str, Any]:
        keys = number_keys(number, name, self._wording)
        wrong, notes = [], [f"Accepted: {accepted_numbers(number)}."] * ("accept_if" in keys)
        last_credited = max((at for at, span in enumerate(number.ranges) if 0 != span.credit < 1), default=-1)
        for at, span in enumerate(number.ranges):
            # A wrong range takes its numbers from the ranges after it, so it is listed with them.
            if span.credit < 1 and at <= last_credited:
                if span.key is None or "accept_if" in keys:
                    raise NotImportable("it gives part marks for any number, or beside several right ranges")
                value, reach = written_decimal(span.key), written_decimal(span.high - span.key)
                entry = _part_credit(value, reach, span.credit, self._feedback(span.feedback))
                keys.setdefault("part_credit", []).append(entry)
            elif span.credit or span.key is None:
                notes.append(_labelled("" if span.credit else "If wrong", self._feedback(span.feedback)))
            else:
                wrong.append((str(written_decimal(span.key)), span.feedback))
        return keys | self._units(number.units) | {"working": "hide"} | self._explained(notes, wrong, Unquoted)

    def _calculation(self, calculation: SiteCalculation) -> dict[str, Any]:
        assert self._question.dataset is not None
        keys, earlier = calculated_steps(calculation, self._question.dataset, self._wording, self._approach.more_digits)
        self._steps |= earlier
        wrong = [(formula_expression(formula) or "", feedback) for formula, feedback in calculation.mistakes]
        for other, credit in calculation.credited:
            if not (value := other.formula and formula_expression(other.formula)):
                raise NotImportable("qgen lacks a function of a formula that earns part marks")
            entry = _part_credit(Unquoted(value), written_tolerance(other), credit, self._feedback(other.feedback))
            keys.setdefault("part_credit", []).append(entry)
        return (
            keys
            | self._units(calculation.units)
            | self._explained([self._feedback(calculation.feedback)], wrong, Unquoted)
        )

    def _units(self, units: tuple[SiteUnit, ...]) -> dict[str, Any]:
        same = [one_line(unit.name) for unit in units if unit.multiplier == 1]
        if len(same) < len(units):
            if not same:
                raise NotImportable("none of its units is the one that its key is in")
            self._further.append(f"Give the answer in {self._text(literal_text(same[0]), is_inline=True)}.")
            self._remarks.append(f"It now asks for {same[0]}. An answer in another unit is held for a person to mark.")
        # Moodle's units are plain text, so `m2` is typed for m², which qgen reads as a power.
        return {"units": [*dict.fromkeys(re.sub(r"(?<=[a-zA-Z])([23])\b", r"^\1", name) for name in same)]}

    def _explained(self, notes: list[str], wrong: list[tuple[str, SiteText]], kind: type[str] = str) -> dict[str, Any]:
        """The `note`, and the `mistakes` for wrong values that have feedback."""
        mistakes: dict[str, Any] = {}
        for value, text in wrong:
            if (say := self._feedback(text)) and value and self._approach.declares_mistakes:
                mistakes[f"wrong_{len(mistakes) + 1}"] = {"value": kind(value), "say": say}
            elif say:
                shown = self._feedback(literal_text(value), is_inline=True)
                notes = [*notes, _labelled(f"If you gave {shown}" if shown else "If wrong", say)]
        return {"note": _paragraphs(*notes), "mistakes": mistakes}


def _right_pattern(phrase: SitePhrase, earlier: list[SitePhrase]) -> str:
    pattern = "*".join(piece.replace("*", r"\*") for piece in phrase.pieces)
    if not pattern.strip("* "):
        raise NotImportable("any answer earns its marks")
    if phrase.credit < 1 or any(each.credit < 1 and len(each.pieces) > 1 for each in earlier):
        raise NotImportable(f"its wildcard `{pattern[:40]}` earns part marks, or is tried after one that earns less")
    return pattern


def _example_of(phrase: SitePhrase) -> str:
    """A text that fits a phrase with wildcards, to be the solution's."""
    # An answer is trimmed, so a space next to an outer wildcard needs something beyond it.
    text = " ".join(" ".join(phrase.pieces).split())
    joined = "".join(phrase.pieces)
    return "... " * joined.startswith(" ") + text + " ..." * joined.endswith(" ")


def _part_credit(value: str, tolerance: str | None, credit: Fraction, say: str) -> dict[str, Any]:
    if credit < 0:
        raise NotImportable(f"the typed answer {value[:40]} costs marks, and in qgen only a choice can")
    return {"value": value, "tolerance": tolerance, "credit": written_share(credit), "say": say}


def _is_usual_credit(credits: list[Fraction], takes_several: bool) -> bool:
    """Whether qgen's own rule gives these shares: a wrong tick cancels a right one, and ticking all earns nothing."""
    if not takes_several:
        return set(credits) <= {0, 1}
    share = Fraction(1, sum(credit > 0 for credit in credits))
    return set(credits) <= {share, -share} and sum(credits) <= 0


def _quoted_words(text: str) -> str:
    """Words stay bare. Anything else is an expression's string, so that it cannot name a step or a table."""
    text = one_line(text)
    return text if re.fullmatch(r"[\w -]+", text) else json.dumps(text, ensure_ascii=False)


def one_line(text: str) -> str:
    """The text without line breaks, and without characters that print nothing."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))


def _labelled(label: str, markdown: str) -> str:
    if not (label and markdown):
        return markdown
    return f"{label}:{chr(10) * 2 if re.match(_BLOCKS + '|#', markdown) else ' '}{markdown}"


def _setting_and_ask(markdown: str) -> tuple[str, str]:
    """The last paragraph is the part's question if it reads as one. Otherwise the whole text is."""
    setting, _, last = markdown.rpartition("\n\n")
    is_question = last.lstrip("*")[:1].isupper() and not re.search(_BLOCKS, last) and last.rstrip("*")[-1:] in "?.:"
    return (setting, last) if is_question and len(last) > 20 else ("", markdown)
