"""What the types that are answered from printed lists share. Steps compute with options' keys; students see letters."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from qgen.answers.base import Answer, AskedStep, Comparison, FormulaPrinter, Option, Piece, Reading
from qgen.answers.candidates import Candidate, Unreadable
from qgen.answers.common_slips import wrong_ones
from qgen.answers.inputs import LEFT_OUT, AnswerInput, Control, Picked, QuestionTerms, letter
from qgen.answers.reading.options import in_english, without_question
from qgen.errors import suggestion
from qgen.languages.language import ENGLISH, Language
from qgen.maths.values import MathError, Value, shape_of


class Lettered(Answer, frozen=True):
    """Its value is the key of the option in each row, unless the type's `value_of` says otherwise."""

    control: ClassVar[Control] = "rows"
    needs: ClassVar[tuple[str, ...]] = ("options",)

    @classmethod
    def pressed(cls, text: str, asked: AnswerInput) -> Sequence[int | None]:
        """The buttons that a bare, normalised answer stands for, as `Picked` holds them. Raises `Unreadable`."""
        raise NotImplementedError

    def value_of(self, keys: Iterable[str]) -> Value:
        """The keys chosen, as a value of the step graph."""
        return tuple(keys)

    def headed(self, language: Language) -> Iterable[tuple[str, Option]]:
        """Each option or item, after the heading under which a solution gives its reason."""
        chosen = self.picked().positions
        for at, option in enumerate(self.options):
            yield language.say("Choose {letter}" if at in chosen else "Not {letter}", letter=letter(at)), option

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        buttons, listed = asked.buttons, text.split(", ")
        is_plain = set(listed) <= set(buttons) and (asked.control == "many" or len(listed) == (asked.row_count or 1))
        try:
            pressed = map(buttons.index, listed) if is_plain else cls.pressed(in_english(text, asked), asked)
        except Unreadable:
            if asked.control == "rows" or (rest := without_question(text, asked)) in (text, ""):
                raise
            return cls.parse(rest, asked)
        return [asked.candidate(Picked(tuple(pressed)))]

    def settle(self, candidates: list[Candidate]) -> Reading:
        keys = (LEFT_OUT if at is None else self.options[at].key for at in candidates[0].value)
        return Reading(self.value_of(keys), candidates[0].shown)

    def value(self) -> Value:
        return self.value_of(keys_in(self.key))

    def rekeyed(self, value: Value) -> Self:
        return replace(self, key=self.value_of(keys_in(value)))

    def accepts(self, value: Value) -> bool:
        return isinstance(value, type(self.key)) and self.value_of(keys_in(value)) == self.value()

    def picked(self) -> Picked:
        by_key = {option.key: at for at, option in enumerate(self.options)}
        return Picked(tuple(map(by_key.get, keys_in(self.value()))))

    def typed(self) -> str:
        return self.input().text_of(self.picked()) or LEFT_OUT

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        text = self.input(QuestionTerms(language=language)).text_of(self.picked())
        return language.say("none") if text == "none" else text

    def reasons(self, language: Language = ENGLISH) -> tuple[str, ...]:
        return tuple(f"**{head}.** {listed.why}" for head, listed in self.headed(language) if listed.why)


def keys_in(value: Value) -> tuple[str, ...]:
    """The option keys in a value, which may be one key or a list of them."""
    return tuple(map(str, value if isinstance(value, tuple | list) or shape_of(value) else [value]))


def offered_keys(step: AskedStep) -> tuple[str, ...]:
    """The step's value as option keys. Raises `MathError` for one that is not offered."""
    offered = [option.key for option in step.options]
    for key in keys_in(step.value):
        if key not in offered:
            raise MathError(f"Its value `{key}` is not one of its options.{suggestion(key, offered)}")
    return keys_in(step.value)


def letters(options: Sequence[Option], keys: Iterable[str]) -> list[str]:
    """The letter of each key; a question mark for one that is not offered."""
    by_key = {option.key: letter(at) for at, option in enumerate(options)}
    return [by_key.get(key, LEFT_OUT) for key in keys]


def compared_items(items: Sequence[Option], given: Iterable[Value], wanted: Iterable[Value]) -> Comparison:
    """The comparison of a wrong answer that is given item by item, with None for an item that is left out."""
    rows = enumerate(zip(items, given, wanted, strict=True), 1)
    pieces = tuple(Piece(str(number), own, key, own == key, item.why) for number, (item, own, key) in rows)
    wrong = [piece.name for piece in pieces if not piece.right and piece.given is not None]
    left_out = ", ".join(piece.name for piece in pieces if piece.given is None)
    note = f"{wrong_ones(wrong) if wrong else ''} {left_out and f'Left out: {left_out}.'}".strip()
    return Comparison(False, note=note, pieces=pieces)
