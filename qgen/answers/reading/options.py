"""Which options an answer names, by letter or by their words, and which item each goes with."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from string import ascii_uppercase

from qgen.answers.candidates import Unreadable, quoted
from qgen.answers.inputs import LEFT_OUT, AnswerInput, letter
from qgen.answers.reading.normalising import Rules, normalised, rewritten
from qgen.answers.reading.remarks import is_reason
from qgen.answers.reading.statement import without_lead_in
from qgen.answers.reading.word_lists import stem, words_in

_CAPITAL = r"(?<![\w^'])[B-HJ-Z](?![\w'])"
"""A capital that stands alone and is no word, so that it labels something."""

_SKIPPED = ("", "n/a", "skip", "skipped", "blank", "idk", "unsure", "not sure", "don't know", "i don't know")
_LETTERED = r"(?is)[(\[]?([a-z])(?:[)\]]\.?|[.:,]| *[-—=]|(?= )|$) *(.*)"
_SEPARATORS = (r"-+>|=>|[;\n]", r"[,;\n]", r"(?i)-+>|=>|[,;\n&+/<>|-]|\b(?:and|then|before|next|finally)\b")
_ITEM_NUMBER = r"(?<![\d.])[(\"']?(\d{1,3})(?!\d|\.\d)[)\"']? *(?:-+>|=>|[-:=.,]|is\b|to\b)? *"
_GAP = (
    r"(?<=[,;]) *\?+ *(?![^,;\]])|^\?+ *(?=[,;])|\?|(?<![^\s,;\[])_+(?![^\s,;\]])|(?<![^,;\[]) *-+ *(?![^,;\]])| -$"
    rf"|(?<=,) *(?=,)|\b(?:{'|'.join(_SKIPPED[1:])})\b"
)
_PADDING = " \n,;{}[]"
_SMALL_WORDS = frozenset({"a", "an", "the", "it", "its", "is", "are", "they", "of", "to", "in", "on", "and", "will"})
_QUANTIFIERS = frozenset({"all", "each", "every", "any", "some", "one", "only", "yes", "not", "for", "with", "that"})
_NEGATIONS = frozenset({"not", "no", "never", "neither", "nor", "without", "non", "than"})
_SAME_WORDS: Rules = (("", r"\b(?:(?:do|does|did|can) ?not|\w+n't|fails?|unable)\b", "not"), ("zero", r"\bzero\b", "0"))


def in_english(text: str, asked: AnswerInput) -> str:
    """The text with the paper's own words for "and" and "or" in English."""
    for english in ("and", "or") if " " in text else ():
        for word in asked.terms.language.typed_words(english):
            text = text.replace(f" {word} ", f" {english} ")
    return text


def without_question(text: str, asked: AnswerInput) -> str:
    """The text without what it repeats of the question: `gradient` before `vanishes`, `is larger` after `B`."""
    question = " ".join(asked.terms.ask.split()).rpartition(". ")[2]
    if which := re.search(r"(?i)\bwhich (?:of (?:these|them|the following) )?(\S+ )?(.+)\?$", question):
        opening = which[1] or ""
        for said in (opening + which[2], *([] if opening.strip() in _NEGATIONS else [which[2]])):
            text = text.removesuffix(f" {said}")
    spare = {*map(stem, re.findall(r"\bthe (\w+)", question))}
    spare -= {stem(word) for option in asked.options for word in words_in(option)}
    return " ".join(re.sub(r"[^\W\d_]{3,}", lambda word: "" if stem(word[0]) in spare else word[0], text).split())


def one_option(text: str, options: Sequence[str]) -> int:
    """The position of the option that text names by letter, by its words or by both. Raises `Unreadable` if none."""
    text, letters = text.strip(), [*map(letter, range(len(options)))]
    if text in letters:
        return letters.index(text)
    meant = worded(text, options)
    parts = re.fullmatch(_LETTERED, text.strip("\"'*"))
    if parts and parts[1].upper() in letters:
        named, rest = letters.index(parts[1].upper()), parts[2]
        if not rest or (not meant and _repeats(rest, options, named)):
            meant.add(named)
        # `A sigmoid` may be option A with another's words, or that other option.
        elif not meant and text[0] != "a":
            raise Unreadable(f"{quoted(rest)} is not what option {letters[named]} says")
    meant = meant or _hinted(text, options)
    words, _, last = text.rpartition(" ")
    if not meant and words and len(last) == 3 and last == f"({last[1]})" and last[1] in letters:
        return one_option(f"{last[1]} ({words})", options)
    if len(meant) != 1:
        fault = "could mean more than one option" if meant else f"is not one of the options A to {letters[-1]}"
        raise Unreadable(f"{quoted(text)} {fault}")
    return meant.pop()


def listed_options(text: str, options: Sequence[str]) -> list[int]:
    """The positions of the options that text lists, in the order typed. Raises `Unreadable` for any other text."""
    if text in map(letter, range(len(options))) or worded(text, options):
        return [one_option(text, options)]
    numbers = re.findall(numbering := r"(?:^|(?<=[\s,;]))(\d\d?)[.):] *", text)
    if len(numbers) > 1 and numbers == [str(number + 1) for number in range(len(numbers))]:
        text = re.sub(numbering, ";", text)
    text = text.rstrip(". ")
    if text[:1] + text[-1:] in ("[]", "{}") or (text[:1] + text[-1:] == "()" and text.count("(") == 1):
        text = text[1:-1]
    failure = Unreadable("no option is named")
    # An option's own words may hold commas, hyphens or "and", so the strongest separators go first.
    for separator in _SEPARATORS:
        try:
            pieces = filter(None, map(str.strip, re.split(separator, text)))
            if named := [at for piece in pieces for at in _named_by(piece, options)]:
                return named
        except Unreadable as error:
            failure = error.kept()
    raise failure.kept()


def _named_by(text: str, options: Sequence[str]) -> list[int]:
    """The positions in a run of letters, such as `AC` or `(a) (c)`, or else of the one option that text names."""
    places = [ascii_uppercase.find(char) for char in text.upper() if char not in " ().'\""]
    is_run = text.isascii() and all(0 <= at < len(options) for at in places) and not worded(text, options)
    return places if is_run else [one_option(text, options)]


def by_item(text: str, asked: AnswerInput, read: Callable[[str], list[int]], numbered: bool) -> list[int | None]:
    """The button meant for each item, or None where it is left out. Raises `Unreadable` if that is not clear.

    `read` gives the buttons that a piece of text lists. Numbers name items only if `numbered` is true.
    """
    count = asked.row_count
    labelled = _with_item_numbers(text, asked) if numbered and not text[:1].isdigit() else text
    before, *rest = re.split(_ITEM_NUMBER, labelled) if numbered else [text]
    if before.strip(_PADDING + "(") or not rest:
        # In a list, `T?` is an answer in doubt, and no gap.
        is_doubting = re.search(r"\w\?", text) and not text.replace("?", "").isalpha()
        runs = [text] if is_doubting else re.split(_GAP, text.strip("[]"))
        meant: list[int | None] = []
        for run in (run.strip(_PADDING) for run in runs):
            meant += [*(read(run) if run else ()), None]
        if len(meant) - 1 != count:
            cure = f"number them, or put {LEFT_OUT} for one that you leave out"
            raise Unreadable(f"there are {count} items, but the answer covers {len(meant) - 1}; {cure}")
        return meant[:-1]
    chosen: dict[int, int | None] = {}
    for number, piece in zip(map(int, rest[::2]), rest[1::2], strict=True):
        if not 1 <= number <= count or number in chosen:
            raise Unreadable(f"item {number} is answered twice" if number in chosen else f"there is no item {number}")
        piece = piece.strip(_PADDING).removesuffix(" and").strip(_PADDING)
        first, _, remark = piece.partition(" ")
        piece = first.rstrip(",") if is_reason_for_option(remark, asked) else piece  # `false, because it is off`
        buttons = [] if piece.lower().strip("?_-") in _SKIPPED else read(piece)
        if len(buttons) > 1:
            raise Unreadable(f"item {number} has more than one answer")
        chosen[number] = buttons[0] if buttons else None
    return [chosen.get(number) for number in range(1, count + 1)]


def is_reason_for_option(remark: str, asked: AnswerInput) -> bool:
    """Whether text after an option is a reason that has no option's letter or label."""
    if not is_reason(remark):
        return False
    labels = {*asked.buttons, *(label for option in asked.options for label in re.findall(_CAPITAL, option))}
    return labels.isdisjoint(re.findall(_CAPITAL, remark))


def _with_item_numbers(text: str, asked: AnswerInput) -> str:
    """Each item's number in place of its wording or its label in a figure, and before the option's letter."""

    def numbered(named: re.Match[str]) -> str:
        name = named[1].strip()
        if name.isdigit() or name.upper() in asked.buttons:
            return named[0]
        meant = worded(name, asked.items) or _hinted(name, asked.items)
        return f" {meant.pop() + 1}:" if len(meant) == 1 else named[0]

    buttons = "".join(asked.buttons)
    if asked.options:
        text = re.sub(rf"\b([{buttons}]) ?(?:->|[-:=]) ?(?![{buttons}])([A-Z])\b", r"\2: \1", text)
    text = re.sub(r"(?:^|(?<=[,;\n{]))([^,;\n{:=]+?)(?::|=>?|->| - | is )", numbered, text)
    text = re.sub(r"(?<![^\s,;{\[])([A-Za-z]) ?(?:->|[-:=]| ?)(?= ?[A-Za-z]\b|(?<=[-:=>]) ?\?)", numbered, text)
    text = re.sub(r"(?:^|(?<=[,;\n])) *([A-Z]) (?=[A-Za-z]{2})", numbered, text)
    letter_first = r"(?i)([a-z]) *(?:->|[-:=])? *(\d{1,3})(?!\d)[\s,;]*"
    return text if re.sub(letter_first, "", text) else re.sub(letter_first, r"\2\1 ", text)


def worded(text: str, texts: Sequence[str]) -> set[int]:
    """The positions of the texts that are this text, whatever the case, spacing and markup."""
    folded = _folded(text)
    return {position for position, other in enumerate(texts) if folded and _folded(other) == folded}


def _hinted(text: str, texts: Sequence[str]) -> set[int]:
    """The positions of the texts that this labels, as `Q` does `Network Q`, or else that have all of its words."""
    label, split = text.strip(" .()").casefold(), [words_in(other) for other in texts]
    labels = [[word for word in words if not all(word in other for other in split)] for words in split]
    if any(len(own) != 1 for own in labels):
        # Each may still name its own capital, as "the box marked Q" and "the arrow R" do.
        labels = [re.findall(_CAPITAL, normalised(other)) for other in texts]
    if len(label) == 1 and sorted(map(str.casefold, texts)) in (["false", "true"], ["no", "yes"]):
        labels = [[other[0]] for other in texts]
    if all(labels) and (labelled := {at for at, own in enumerate(labels) if [*map(str.casefold, own)] == [label]}):
        return labelled
    typed = [word for word in words_in(text) if word not in _SMALL_WORDS]
    is_prose = re.fullmatch(r"[^\W\d_]{2}(?:[^\W_]|[ '-])*\.?", text.removeprefix("a ")) and " or " not in text
    is_telling = is_prose and any(len(word) > 2 and word not in _QUANTIFIERS for word in typed)
    return {at for at, words in enumerate(split) if is_telling and _says(typed, words)}


def _says(typed: list[str], words: list[str]) -> bool:
    """Whether the typed words stand among an option's in the same order, with no negation dropped before them."""
    typed, words = (rewritten(" ".join(some), _SAME_WORDS).split() for some in (typed, words))
    stems, at = [*map(stem, words)], 0
    for word in map(stem, typed):
        if word not in stems[at:]:
            return False
        at = stems.index(word, at) + 1
    return _NEGATIONS.intersection(words[:at]) <= set(typed)


def _repeats(rest: str, options: Sequence[str], named: int) -> bool:
    """Whether what follows a letter repeats that option's label or words, or some of them."""
    option, bare = options[named], rest.strip("()")
    if (meant := worded(bare, options) or _hinted(bare, options)) and (named not in meant or len(meant) == 1):
        return named in meant
    words = [word for word in words_in(rest) if word not in _SMALL_WORDS]
    is_prose = re.fullmatch(r"[\w\s().,'-]+", rest) and words and len(words[-1]) > 1
    return _folded(option) in (_folded(rest), _folded(rest[1:-1])) or bool(is_prose and _says(words, words_in(option)))


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    text = without_lead_in(normalised(text).casefold())
    return re.sub(r"^(?:an?|the) (?=\w\w)|[\s*{}\\\"'_]|(?<=[a-z]{2})-(?=[a-z]{2})", "", text).rstrip(".")
