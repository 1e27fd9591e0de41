"""What every answer type can do."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from qgen.answers.candidates import Candidate
from qgen.answers.inputs import AnswerInput, Control, Entered, Picked, QuestionTerms
from qgen.answers.reader import understand
from qgen.languages.language import ENGLISH, Language
from qgen.maths.precision import Precision
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Expr
from qgen.maths.values import Value, from_plain

FormulaPrinter = Callable[[Expr], str]
"""Gives a formula's LaTeX in the question's notation."""
_NO_TERMS = QuestionTerms()


class Option(Struct, frozen=True, omit_defaults=True):
    """An option, lettered by its position, or an item, numbered by its position."""

    key: str
    text: str
    """Markdown with $maths$."""
    why: str = ""
    credit: float | None = None
    """The share of the part's marks for choosing this option, or for getting this item right, if the author set it."""

    def says(self, text: str) -> bool:
        """Whether this is all of its text, but for markup."""
        return self.text.strip("$*` ") == text


class Condition(Struct, frozen=True, omit_defaults=True):
    """One test of a part with many right answers. In it, the step's name stands for the student's value."""

    test: Expr
    say: str = ""
    """Markdown: the feedback for an answer that fails it."""


class AskedStep(Struct, frozen=True):
    """A drawn step's value and settings, from which an answer type builds itself."""

    value: Value
    precision: Precision | None = None
    tolerance: Value = None
    units: tuple[str, ...] = ()
    symbols: dict[str, Symbol] = {}
    without: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    items: tuple[Option, ...] = ()
    before: tuple[tuple[str, str], ...] = ()
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    model: str = ""
    rubric: tuple[str, ...] = ()
    rubric_marks: tuple[float, ...] = ()
    is_long: bool = False
    ends: str = ""
    spelling: str = ""
    patterns: tuple[str, ...] = ()


class Piece(Struct, frozen=True):
    """One entry, item, option or ordered pair of an answer, beside the key's."""

    name: str
    """As a student would find it: `2`, `B`, `(1, 2)` or `A before C`."""
    given: Value
    """A number, a truth value or an option's key. None if it was left out."""
    wanted: Value
    right: bool
    why: str = ""
    """The author's reason, in Markdown."""


class Reading(Struct, frozen=True):
    value: Value
    """In the form that the step graph computes with, so that later steps can follow it through."""
    shown: str
    """The answer as it was understood, in plain text."""
    working: tuple[str, ...] = ()
    """Each line typed, the last included, if any of them shows working."""


class Slip(Struct, frozen=True):
    """An error that any question can have, such as a wrong sign."""

    name: str
    say: str


class Comparison(Struct, frozen=True):
    right: bool
    slip: Slip | None = None
    note: str = ""
    """Plain text that says which entries or items are wrong."""
    doubtful: bool = False
    """A person must decide: a near miss in text, or written prose."""
    pieces: tuple[Piece, ...] = ()
    """For a wrong answer that has the key's layout: each entry of an array, row by row; each item; whether each
    option is ticked; or whether each pair that has an order is in it."""
    why: str = ""
    """The author's reason, in Markdown, why the option chosen is wrong."""


class Answer(Struct, frozen=True, tag_field="type", omit_defaults=True, kw_only=True):
    """The expected answer to one part. It is stored in `key.json`, so its fields are a file format."""

    conditions: tuple[Condition, ...] = ()
    """If there are any, every value that meets them is right. They need the question's graph, so `accepts` and
    `compare` know only the key."""
    is_example: bool = False
    """Whether the key is one of many: the part has conditions, or rests on one that has."""

    prompt: ClassVar[str]
    """The English of `form`. It may hold `{precision}`, `{entries}` and `{none}`."""
    control: ClassVar[Control] = "line"
    axes: ClassVar[int | None] = None
    """As `AnswerInput.axes`."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The keys that a step of this type must have, among `options`, `items`, `model` and `rubric`."""
    is_wording: ClassVar[bool] = False
    """Whether a step's `value`, `accept` and `reject` are plain text, where they name nothing in the template."""
    is_verbatim: ClassVar[bool] = False
    """As `AnswerInput.is_verbatim`."""
    holds_numbers: ClassVar[bool] = False
    """Whether it may be asked to a precision, and so is given tolerances."""
    may_be_infinite: ClassVar[bool] = False
    may_have_conditions: ClassVar[bool] = False
    is_ordered: ClassVar[bool] = False
    """Whether a step's value puts its options in order."""
    is_shape: ClassVar[bool] = False
    """Whether its numbers are a tensor's sizes, which are printed as `(2, 3)`."""

    # A type declares as fields those of these that it has.
    key = cast(Any, None)
    precision = cast(Precision | None, None)  # None for an answer that is exact.
    options = items = tuple[Option, ...]()
    units = rubric = tuple[str, ...]()
    rubric_marks = tuple[float, ...]()  # Empty where the points share the marks equally.
    symbols = dict[str, Symbol]()

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        """The answer to a drawn step. Raises `MathError` if the step's value cannot be asked as this type."""
        raise NotImplementedError

    def input(self, terms: QuestionTerms = _NO_TERMS) -> AnswerInput:
        """The key-free description of what this part takes."""
        return AnswerInput(
            self.kind,
            self.control,
            self.form(terms.language),
            self.axes,
            self.precision,
            self.units,
            tuple(option.text for option in self.options),
            tuple(item.text for item in self.items),
            self.symbols,
            is_verbatim=self.is_verbatim,
            terms=terms,
        )

    @property
    def is_prose(self) -> bool:
        """Whether a person marks it."""
        return self.control == "prose"

    @property
    def has_one_answer(self) -> bool:
        """False if several different values are right, as for an order that leaves some steps free."""
        return not self.is_example

    def picked(self) -> Picked:
        """The key as the buttons to press. Only for the controls `one`, `many` and `rows`."""
        raise NotImplementedError

    def spoiled(self, rng: Random) -> Value:
        """A wrong value that a student might give. Only for an answer whose value is neither numeric nor a formula."""
        return "unrelated"

    def tolerances(self) -> list[float]:
        """How far each entry of a number, vector or matrix may be off, row by row; 0 for an exact entry."""
        return []

    def with_tolerance(self, tolerance: Value) -> Self:
        """The same part with one tolerance for each entry, or one for all. An exact answer is returned as it is."""
        return self

    def spellings(self) -> tuple[str, ...]:
        """Right texts, the usual one first, for a site that compares letters in either case; empty if it cannot."""
        return ()

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        """The key as a solution states it."""
        return self.typed()

    def reasons(self, language: Language = ENGLISH) -> tuple[str, ...]:
        """Markdown that a solution lists under the key: why each option or item is as it is, or the rubric."""
        return ()

    def in_order_of(self, printed: "Answer") -> Self:
        """The same answer with its shuffled list in the order of `printed`, if the two list the same keys."""
        field = "options" if self.options else "items"
        by_key = {listed.key: listed for listed in getattr(self, field)}
        order = [listed.key for listed in getattr(printed, field)]
        if not order or by_key.keys() != set(order):
            return self
        return replace(self, **{field: tuple(by_key[key] for key in order)})

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def is_selection(self) -> bool:
        """Whether it is answered from printed lists, and so can be guessed."""
        return bool(self.options or self.items)

    def accepted_range(self) -> str | None:
        """None for an answer that is exact, or only an example."""
        return None

    def form(self, language: Language = ENGLISH) -> str:
        """What to type, without giving anything away: "a number to 3 decimal places"."""
        return _filled(self.prompt, self.precision, language)

    def value(self) -> Value:
        """The key as the step graph holds it."""
        return from_plain(self.key)

    def rekeyed(self, value: Value) -> Self:
        """The same part with another key, to look for a mistake's or a followed-through value."""
        return replace(self, key=value)

    def typed(self) -> str:
        """The key as a student would type it."""
        return str(self.key)

    def read(self, entered: Entered, terms: QuestionTerms = _NO_TERMS) -> Reading:
        """What a student means by some text or by a control's contents. Raises `Unreadable` if in doubt."""
        candidates, working = understand(entered, self.input(terms), self.parse)
        reading = self.settle(candidates)
        return replace(reading, working=working) if working else reading

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        """What a bare, normalised value may mean, with no key to look at. Empty if it is no value of this type.

        It may raise `Unreadable` to say why.
        """
        raise NotImplementedError

    def settle(self, candidates: list[Candidate]) -> Reading:
        """The candidate that is meant, as a value of the step graph. Raises `Unreadable` if that is in doubt."""
        meant = candidates[0]
        # Later steps know the key, and not its other spellings.
        return Reading(self.value() if self.accepts(meant.value) else meant.value, meant.shown)

    def accepts(self, value: Value) -> bool:
        """Whether a reading's value is right. It runs many times for each wrong answer, so it is quick."""
        raise NotImplementedError

    def compare(self, reading: Reading) -> Comparison:
        """Whether a reading is right and, if not, the facts from which marking gives part marks and feedback."""
        return Comparison(True) if self.accepts(reading.value) else self.diagnose(reading.value)

    def diagnose(self, value: Value) -> Comparison:
        """What `compare` gives for a reading's value that `accepts` refuses."""
        return Comparison(False)


@lru_cache
def precision_words(precision: Precision, language: Language) -> str:
    """The precision as a paper states it: `3 decimal places` or `1 significant figure`."""
    if precision.significant:
        return language.say_count(precision.digits, "{count} significant figure", "{count} significant figures")
    return language.say_count(precision.digits, "{count} decimal place", "{count} decimal places")


@lru_cache(maxsize=256)
def _filled(prompt: str, precision: Precision | None, language: Language) -> str:
    digits, entries = "", language.say("whole numbers")
    if precision:
        digits = precision_words(precision, language)
        entries = language.say("numbers to {precision}", precision=digits)
    return language.say(prompt, precision=digits, entries=entries, none=language.say("none"))
