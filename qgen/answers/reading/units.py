"""Words and units in a form in which equal ones compare equal: `m/s²`, `m s^-2` and `metres/sec^2`."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from qgen.answers.reading.word_lists import stem

Powers = frozenset[tuple[str, int]]
"""Each factor of a word or unit, with its power. A word is its stem; a known unit is like `length:km`."""

# By what they measure. A symbol comes first, and takes a prefix if it ends in +.
_UNITS = {
    "length": "m+ metre meter, ft foot feet, mi mile, inch inches, yd yard",
    "picture": "px pixel",
    "time": "s+ second sec, min minute, h hour hr hrs, day, week, month, yr year",
    "mass": "g+ gram, lb pound, tonne ton",
    "information": "B+ byte, b+ bit, nat",
    "angle": "° degree deg, rad radian",
    "share": "% percent pct, ppm",
    "money": "dollar, € euro, £, cent",
    "power": "W+ watt",
    "energy": "J+ joule, Wh+",
    "frequency": "Hz+ hertz",
    "work": "FLOP+ flop, MAC+ mac",
    "volume": "L+ litre liter, gal gallon",
    "force": "N+ newton",
    "pressure": "Pa+ pascal, bar, psi, atm",
    "voltage": "V+ volt",
    "current": "A+ ampere amp",
    "resistance": "Ω+ ohm",
    "temperature": "K kelvin, °C celsius, °F fahrenheit",
    "amount": "mol+ mole",
}
_PREFIXES = {"": "", "k": "kilo", "M": "mega", "G": "giga", "T": "tera", "c": "centi", "m": "milli", "μ": "micro"}
_PREFIXES |= {"n": "nano", "Ki": "kibi", "Mi": "mebi", "Gi": "gibi"}
_OTHER_SYMBOLS = {"KB": "kB", "us": "μs", "msec": "ms", "μsec": "μs", "ml": "mL", "l": "L"}
_RATES = {"mph": "mi/h", "kph": "km/h", "kmph": "km/h"} | {f"{size}bps": f"{size}b/s" for size in ("", *"kMGT")}
_FACTOR = r"(/ ?)?(°?[^\W\d_]+(?:[-'][^\W\d_]+)*|[%°€£])(?:\^[{(]?(-?\d)[})]?)?"
_TERM = rf"{_FACTOR}(?:(?: *(?=/)|[·*]| (?=[^\W\d_]+\^[{{(]?-)){_FACTOR})*"
_SPELLED_OUT = r"(?i)\bper (?!cent)|/\(([^()]*)\)|degrees? (?=celsius|fahr)"


@cache
def _known() -> dict[str, str]:
    """Each known unit as a factor, by its symbol as it is written, and by each name's stem in brackets."""
    known: dict[str, str] = {}
    for measure, units in _UNITS.items():
        for symbol, *names in map(str.split, units.split(", ")):
            for short, long in _PREFIXES.items() if symbol.endswith("+") else [("", "")]:
                unit = short + symbol.rstrip("+")
                spelled = [*(long + name for name in names), *([unit] if len(unit) > 2 and unit.islower() else [])]
                known |= dict.fromkeys([unit, *(f"({stem(name)})" for name in spelled)], f"{measure}:{unit}")
    return known | {other: known[usual] for other, usual in _OTHER_SYMBOLS.items()}


def _name(word: str) -> str:
    known, singular = _known(), word.removesuffix("s") if len(word) > 2 else word
    if found := known.get(singular) or known.get(f"({stem(word)})"):
        return found
    # Case is all that tells some units apart, such as `mV` and `MV`.
    return word if len(word) < 4 and not word.islower() and (len(word) < 3 or not word.istitle()) else stem(word)


def terms_in(text: str) -> Iterator[tuple[int, str, Powers]]:
    """Each word or compound unit in normalised text: where it starts, how it is spelled, and its factors."""
    for term in re.finditer(_TERM, re.sub(_SPELLED_OUT, _joined, text)):
        yield term.start(), term[0], _powers(term[0])


def _joined(found: re.Match[str]) -> str:
    """At the same length: `per` and `/(mol K)` with a slash before each factor, and no `degrees` before `Celsius`."""
    return re.sub("[ ·*]", "/", "" if found[0][0] in "dD" else f" {found[1] or ''}").rjust(len(found[0]))


@lru_cache(maxsize=4096)
def _powers(term: str) -> Powers:
    powers = Counter[str]()
    for over, word, power in re.findall(_FACTOR, _RATES.get(term, term)):
        powers[_name(word)] += int(power or 1) * (-1 if over else 1)
    return frozenset(powers.items())


def is_unit(word: str) -> bool:
    """Whether a word of two or more letters is a known unit."""
    return len(word) > 1 and word.isalpha() and ":" in _name(word)


def measures(powers: Powers) -> frozenset[tuple[str, int]]:
    """What a unit measures, such as length over time. Empty for a word that is no known unit."""
    return frozenset((name.partition(":")[0], power) for name, power in powers if ":" in name)
