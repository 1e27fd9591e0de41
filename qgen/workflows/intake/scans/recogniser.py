"""A line of handwriting as text, by the published text recogniser that the `rapidocr` package ships.

The model is run directly, since a number is read from its chances for each character, which the package does not give.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeAlias, cast
from unicodedata import normalize

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from qgen.workflows.intake.scans.page_images import Grey

Chances: TypeAlias = NDArray[np.float32]
"""For each narrow strip of a line, from the left, the chance of each character. The first stands for none."""

_HEIGHT = 48
_LOOK_ALIKES = {
    "0": "OoD〇CcQ@口",
    "1": "lI|/\\丨人八入",
    "2": "Zz乙",
    "3": "",
    "4": "Uu",
    "5": "Ss",
    "6": "b",
    "7": "子千",
    "8": "",
    "9": "gq",
    "-": "一—–−_~－",
    ".": "·．。",
    ",": "、，",
}
"""What the model may call each character of a number."""
_NUMERALS = ("", *_LOOK_ALIKES)
_VIEWS = ((0.75, 1.25), (0.62, 1.0), (0.88, 1.1))
"""The share of the height that the ink fills, and how much it is widened. Each view makes other errors."""
_SURE_CHARACTER = 0.6
_FAINT_POINT = 0.03
"""A point is there if it has this share of the chance of none. The model gives bare paper far less."""


class NumberGuess(NamedTuple):
    text: str
    chance: float
    rivals: float
    """The chance of all the readings that differ from it in one digit."""


class _Model(NamedTuple):
    session: onnxruntime.InferenceSession
    characters: list[str]
    numerals: list[list[int]]
    """For each of `_NUMERALS`, the characters that count as it."""


@cache
def _model() -> _Model:
    package = find_spec("rapidocr")
    assert package
    assert package.origin
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # each core has a process of its own
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # they would keep memory for every width
    onnxruntime.disable_telemetry_events()
    path = Path(package.origin).with_name("models") / "PP-OCRv6_rec_small.onnx"
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    characters = ["", *session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    groups = [{"", " "}, *({numeral, *others} for numeral, others in _LOOK_ALIKES.items())]
    return _Model(session, characters, [[i for i, c in enumerate(characters) if c in group] for group in groups])


def any_text(line: Grey) -> str:
    """The likeliest text of a picture that is cut close round its ink."""
    return _likeliest(_chances(line, *_VIEWS[0]), _model().characters).strip()


def agreed_text(line: Grey) -> str:
    """The text of such a picture without its spaces, if each view gives the same with little doubt. Otherwise empty."""
    texts = set()
    for view in _VIEWS:
        chances = _chances(line, *view)
        best = zip(chances.argmax(axis=1), chances.max(axis=1), strict=True)
        peaks = [(_model().characters[i], max(c for _, c in run)) for i, run in groupby(best, key=lambda pair: pair[0])]
        texts.add(normalize("NFKC", "".join(character.strip() for character, _ in peaks)))
        if len(texts) > 1 or any(character.strip() and chance < _SURE_CHARACTER for character, chance in peaks):
            return ""
    return texts.pop()


def number_guesses(lines: Iterable[Grey], decimals: int) -> Iterator[list[NumberGuess]]:
    """The readings of such pictures of one number, likeliest first, anew after each further picture.

    A reading's chance is its mean over the pictures so far. Marks that are no part of a number lower every chance.
    `decimals` is how many the paper asks for, which tells where to look for a faint point.
    """
    views: list[Chances] = []

    def guess(text: str) -> NumberGuess:
        places = [at for at, character in enumerate(text) if character.isdigit()]
        rivals = [text[:at] + digit + text[at + 1 :] for at in places for digit in "0123456789" if digit != text[at]]
        chances = np.mean([_chances_of([text, *rivals], seen) for seen in views], axis=0)
        return NumberGuess(text, float(chances[0]), float(chances[1:].sum()))

    def pointed(plain: NumberGuess) -> NumberGuess:
        digits = plain.text.removeprefix("-")
        if not (digits.isdigit() and 0 < decimals < len(digits)):
            return plain
        other = guess(f"{plain.text[:-decimals]}.{plain.text[-decimals:]}")
        has_point = digits.startswith("0") or other.chance > _FAINT_POINT * plain.chance
        return NumberGuess(other.text, plain.chance + other.chance, plain.rivals + other.rivals) if has_point else plain

    for line, view in zip(lines, _VIEWS, strict=False):
        chances = _chances(line, *view)
        views.append(np.stack([chances[:, group].sum(axis=1) for group in _model().numerals], axis=1))
        likeliest = (_likeliest(seen, _NUMERALS) for seen in views)
        texts = sorted({text[:1] + text[1:].replace("-", "") for text in likeliest})
        yield sorted((pointed(guess(text)) for text in texts), key=lambda guess: -guess.chance)


def _chances(line: Grey, fill: float, widening: float) -> Chances:
    scale = _HEIGHT * fill / line.shape[0]
    size = (int(np.clip(line.shape[1] * scale * widening, 1, 40 * _HEIGHT)), round(_HEIGHT * fill))
    ink = cv2.resize(line, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR).astype(np.float32)
    darkest = min(float(ink.min()), 254)
    padded = np.ones((_HEIGHT, max(_HEIGHT, (size[0] + 31) // 8 * 8)), np.float32)
    top = (_HEIGHT - size[1]) // 2
    padded[top : top + size[1], 12 : 12 + size[0]] = 2 * (ink - darkest) / (255 - darkest) - 1
    session = _model().session
    chances: Chances = session.run(None, {session.get_inputs()[0].name: np.repeat(padded[None, None], 3, axis=1)})[0][0]
    return chances


def _likeliest(chances: Chances, characters: list[str] | tuple[str, ...]) -> str:
    return "".join(characters[index] for index, _ in groupby(chances.argmax(axis=1)))


def _chances_of(texts: list[str], chances: Chances) -> NDArray[np.float64]:
    """For texts of one length, summed over every way to spread each over the strips (CTC's forward pass).

    A point may be a comma.
    """
    chances = chances.copy()
    separators = [_NUMERALS.index("."), _NUMERALS.index(",")]
    chances[:, separators] = chances[:, separators].sum(axis=1, keepdims=True)
    states = np.zeros((2 * len(texts[0]) + 1, len(texts)), int)
    states[1::2] = np.transpose([[_NUMERALS.index(character) for character in text] for text in texts])
    may_skip = states[2:] != states[:-2]
    reached = np.zeros(states.shape)
    reached[:2] = chances[0, states[:2]]
    for strip in chances[1:]:
        before = reached.copy()
        reached[1:] += before[:-1]
        reached[2:] += before[:-2] * may_skip
        reached *= strip[states]
    return cast(NDArray[np.float64], reached[-2:].sum(axis=0))
