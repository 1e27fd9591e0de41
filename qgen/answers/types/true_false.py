"""Numbered statements, each true or false."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from qgen.answers import common_slips
from qgen.answers.base import Comparison, Option, Reading
from qgen.answers.candidates import Candidate, Unreadable, quoted
from qgen.answers.inputs import LEFT_OUT, AnswerInput, Picked
from qgen.answers.reading.options import by_item
from qgen.answers.types.lettered import compared_items
from qgen.answers.types.select import Subset
from qgen.languages.language import ENGLISH, Language
from qgen.maths.values import Value

_TRUE = ("t", "true", "y", "yes", "right", "correct", "✓", "✔", "✅", "1")
_FALSE = ("f", "false", "n", "no", "wrong", "incorrect", "✗", "✘", "×", "❌", "0")
_SHARED = r"(?:^|(?<=[^\W\d][,;.] ))((?:\d\d?(?:, ?| and | & )){1,20}\d\d?)(?::| are)? ([^\W\d]+)"
"""Several items with one verdict: `1 and 3 true`."""


class TrueFalse(Subset, frozen=True, tag="true_false"):
    items: tuple[Option, ...]
    key: tuple[str, ...]
    """The sorted keys of the true items."""

    def picked(self) -> Picked:
        return Picked(tuple(int(item.key not in self.key) for item in self.items))

    def headed(self, language: Language) -> Iterable[tuple[str, Option]]:
        for number, item in enumerate(self.items, 1):
            yield language.say("{number} is true" if item.key in self.key else "{number} is false", number=number), item

    def form(self, language: Language = ENGLISH) -> str:
        either = language.say("{true} or {false}", true=language.say("T"), false=language.say("F"))
        if len(self.items) == 1:
            return either
        return language.say("{either} for each statement in order, with commas between", either=either)

    @classmethod
    def pressed(cls, text: str, asked: AnswerInput) -> Sequence[int | None]:
        text = text.casefold()
        if text.startswith("all ") and len(shared := _truths(text[4:].removeprefix("are "), asked)) == 1:
            return shared * len(asked.items)
        text = re.sub(_SHARED, lambda said: " ".join(f"{n} {said[2]}" for n in re.findall(r"\d+", said[1])), text)
        # Ones and noughts alone are verdicts, and no items' numbers.
        return by_item(text, asked, lambda piece: _truths(piece, asked), bool(text.strip("01?,;[]() \n")))

    def settle(self, candidates: list[Candidate]) -> Reading:
        # An item that is left out is marked, so that the value passes for no full answer.
        pairs = zip(self.items, candidates[0].value, strict=True)
        true = (item.key if button == 0 else LEFT_OUT + item.key for item, button in pairs if button != 1)
        return Reading(self.value_of(true), candidates[0].shown)

    def diagnose(self, value: Value) -> Comparison:
        given = [None if LEFT_OUT + item.key in value else item.key in value for item in self.items]
        wanted = [item.key in self.key for item in self.items]
        is_opposite = len(given) > 2 and given == [not truth for truth in wanted]
        return replace(compared_items(self.items, given, wanted), slip=common_slips.OPPOSITE if is_opposite else None)


def _truths(text: str, asked: AnswerInput) -> list[int]:
    """The button that each word or letter stands for: 0 for true and 1 for false."""
    language = asked.terms.language
    true = (*_TRUE, *language.typed_words("true"), asked.buttons[0].casefold())
    false = (*_FALSE, *language.typed_words("false"), asked.buttons[1].casefold())
    buttons = dict.fromkeys(true, 0) | dict.fromkeys(false, 1)
    runs = ("tf", "yn", "01", "✓✔✅✗✘×❌", "".join(asked.buttons).casefold())
    truths = []
    for word in re.findall(r"[^\s,;/|&.()\[\]{}'\"-]+", text):
        if word in buttons:
            truths.append(buttons[word])
        elif any(not word.strip(run) for run in runs):
            truths += [buttons[char] for char in word]
        elif word != "and":
            raise Unreadable(f"{quoted(word)} is neither true nor false")
    return truths
