"""The parts of what a student states: lines of working, a lead-in, the sides of an equation and a closing remark."""

import re
from collections.abc import Iterator
from functools import lru_cache

from qgen.answers.candidates import Unreadable, quoted
from qgen.answers.inputs import AnswerInput
from qgen.answers.limits import MAX_ANSWER_LENGTH
from qgen.answers.reading.brackets import between, left_open, masked
from qgen.answers.reading.names import check_name, is_assigned, is_printed
from qgen.answers.reading.question_words import asks_bound, asks_percent, is_asked_unit, is_like_asked_unit
from qgen.answers.reading.remarks import is_plain, may_lead
from qgen.answers.reading.units import is_unit
from qgen.answers.reading.word_lists import HEDGES, THEREFORE, first_of, word_list, words_in
from qgen.maths.operations import FUNCTIONS

ANSWER_LINE = "Answer:"
_LEAD_IN = (
    rf"(?i)(?:(?:{THEREFORE})\b,? *|∴ *)?"
    r"(?:(?:I|we)(?:'d| would)? (?:think|believe|say|get|got|obtain|find|choose|chose|pick|go with)(?: that)? )?"
    r"(?:(?:(?:the|my) )?(?:(?:final|correct) )?(?:answers?|ans|options?|choices?|letters?|order)\b"
    r"(?: is| are)?(?: ?[:=]| - (?=[A-Z]\W*$)| (?!- )) *|(?:it is|it's|this is) (?:called |known as )?)?"
)
_APPROXIMATELY = word_list("about approximately approx roughly around exactly circa ca total")
_COMMENT = r"(?:(?<![^\s\d])#|(?<=\s)(?://|(?<!\d )%) *[^\W\d]{3}[^\W\d]*(?![(\w]))[^\n]*"
_EQUALS = (
    r"=>|-+>|(?:,? i\.e\.,?| to get) (?=[-.\d])| <- (?!.*<-)|(?<![<>!/*+-])(?:[~:]?=[=~]?|≈)|(?<![\w}])~(?![^\W\d])|∈"
    r"|(?<=\d),? round(?:ed|s)?(?: up| down)? to(?= \d+(?![\d-]| ?[ds]| places))"
)
_BREAK = (
    rf"\s*\n\s*|(?<!\w)(?P<conclusion>(?i:{THEREFORE}|giving|then)\b,?|∴|=>(?= ?[^\s=]+ ?=))\s*"
    r"|(?:[,;.]| and) +(?=[^\s=]+ ?=)"
)
_NAMING = r"((?:\d+% )?[^\W\d][^:\n]{0,60}?)(?::| (?:is|are|was|equals|has|be|needs|comes to)\b:?)\s*"
_LEAD = r"(?:[^\W\d_]+[ ,'-]+){0,12}[^\W\d_]{2,}(?:[.,]? |\.(?=\d+\.))(?=-?\.?\d|\[)"
_SECOND_STATEMENT = (
    r"(?s)\n|(?:[,;:]|\band\b|\. )\s*(?:[^\W\d].*|\d+[a-z]\)?$)"
    r"|^(?!.*\d [^\W\d]\S* [×*/·+-]).*[\d\])] +(?:[^\W\d]\w?|\d+[a-z]|[^\W_]+[_/]\S+)$"
    r"|^[-+]? ?[.,]?\d[\d.,]* +[^\W\d]+(?: [^\W\d]+)*$"
)
_REMARK_START = r"(?<=[\w.%)\]}'⊤|])(?=[,;]?\s+(?:[^\W\d]|\d ?[ds]|[-—<]+ ?[^\W\d])|\s*[(\[?✓✔°€£/]|(?<=\d)[^\W\d_])"
_BOUND_SIGNS = word_list("< > ≤ ≥ above below exceeds than at_least at_most")
_BOUND = (
    r"(?i)(?:[a-z ]*\b(?:when|for|if) )?(?:0 ?< ?)?"
    r"(?:(?:\|?[^\W\d](?:[\w{}*]|\^(?!\{?\d))*\|?|abs\(\w+\)) ?)?(?:is |must be )?"
    r"(?:(?P<lower>>=?|≥|above |exceeds |greater than |at least )|<=?|≤|below |less than |at most ) *(?=[-+.\d])"
)
_CALLS = (
    word.rstrip("(") + (r"(?=[_({^\d]| [\w(])" if entry.most == 1 else r"(?=\()")  # `min -3` may be a label
    for entry in FUNCTIONS.values()
    for word in entry.typed
    if not entry.rearranges
)
_FUNCTION = rf"\\?\b(?:np\.|math\.)?(?:frac|{'|'.join(_CALLS)})"
_OPERATION = r"[\w)\]}] ?(?:[-+*/^×·@⊙]| x )+ ?[-\w(\[{.√]|[\w)][(\[{]|[√σ]|\dx\d"
_MAY_BE_A_VALUE = (
    r"[^\W\d]{3}|[?%:;]|\de ?\^|^-?\d+·\d+$|^-?[\d.,]+ [^\W\d]"
    # A slash may part the rows of a matrix, and i, j and k may be unit vectors.
    r"|,[^/,]* / [^/,]*,|\d ?[ijk]\b.*\d ?[ijk]\b"
    # A factor may be taken out of an array, and a unit may have a power.
    r"|^[-\d./()]+ ?[*×·]? ?(?:\(.*,.*\)|\[.*[,;].*\]|I[_{}\d]*)$|^-?[\d.,]+[^\W\d]+\^\{?-"
    # A value with a bracket after it may be a value and its working.
    r"|^[\d.]+[(\[][-\d. ]+[)\]]$|^(?:-?[\d.,]+|[(\[][-\d.,; \[\]]*[)\]]) \(.*\)$|\d \d|10-\d|[^\w)\]}]$"
)
_LEAVING_OPEN = HEDGES | {"where"}
_MOST_CUTS = 16


def without_comments(text: str) -> str:
    """The text without what follows `#`, and without words after `//` or `%`."""
    return re.sub(_COMMENT, "", text).strip() if "#" in text or "%" in text or "//" in text else text


def without_lead_in(text: str) -> str:
    """The text without words that may open any answer, such as `The answer is`, unless they are all of it."""
    has_words = text[:2].strip(" '").isalpha() or text[:1] == "∴"
    return (has_words and re.sub(_LEAD_IN, "", text, count=1).strip()) or text


def with_working_as_side(text: str, asked: AnswerInput) -> str:
    """Working in brackets after a value, as its last side: `1536 (= 3 × 512)`, `30 (24 weights + 6 biases)`."""
    if not (found := text.endswith((")", ").")) and re.search(r" \(([=≈]|(?=[-√\d]))([^=]*)\)\.?$", text)):
        return text
    sums = re.sub(r"(?<=\d) ([a-z]+)(?= \+|$)", lambda word: "" if is_plain(word[1]) else word[0], found[2])
    head = text[: found.start()]
    is_decimal = not asks_percent(asked) if sums.endswith("%") else re.fullmatch(r"-?\d*\.\d+", sums)
    if asked.axes == 0 and is_decimal and re.fullmatch(r"-?\d+ ?/ ?\d+", head):
        return f"{sums} = {head}"  # So that the two must agree: `1/2 (0.8)` may be a product.
    is_sum = asked.axes == 0 and re.fullmatch(r"√?[\d.,]+(?: ?%|(?: ?[-+*/×x^] ?[√{]?[\d.,]+\}?)+)", sums)
    return f"{head} = {sums}" if found[1] or is_sum else text


def working_lines(typed: str) -> tuple[str, ...]:
    """The lines as typed, without empty ones. A line that leaves a bracket open takes in those that close it."""
    lines = [line.strip() for line in typed.splitlines() if line.strip()]
    joined, start, depth = [], 0, 0
    for end, line in enumerate(lines, 1):
        depth += left_open(line)
        if depth <= 0:
            joined.append(" ".join(lines[start:end]))
            start, depth = end, 0
    return (*joined, *lines[start:])


def last_statements(text: str, asked: AnswerInput) -> Iterator[str]:
    """The whole text, and then what is left as more and more of the working above its last value is set aside.

    A line that starts with `Answer:` ends the working, whatever stands above it.
    """
    lines = text.split("\n")
    marked = [at for at, line in enumerate(lines) if line.lower().startswith(ANSWER_LINE.lower())]
    text = "\n".join(lines[max(marked, default=0) :])
    if len(text) <= MAX_ANSWER_LENGTH:
        yield text
    starts = []
    for gap in re.finditer(_BREAK, text):
        above, below = text[text.rfind("\n", 0, gap.start()) + 1 : gap.start()].strip(), text[gap.end() :]
        if "\n" in gap[0]:
            is_new = _starts_statement(below.partition("\n")[0], above)
        elif gap["conclusion"]:
            is_new = "=" in above
        else:
            # On one line, a later statement is the answer only if it builds on another, or alone names what is asked.
            builds_on = {*re.findall(r"([^\W\d]\w*) ?=", above)} & {*re.findall(r"\w+", below.partition("=")[2])}
            is_new = (bool(builds_on) or is_assigned(below, asked, at_start=True)) and not is_assigned(above, asked)
        if is_new and not {"or", "maybe"} & {*words_in(above[-20:])[-1:], *words_in(below[:20])[:1]}:
            starts.append(gap.end())
        # A line such as `+ 4 = 120` goes on from the result above it.
        if "=" in above and asked.axes == 0 and (further := re.match(r"[-+*/×x][-+*/×^\d., ()]+(?==)", below)):
            starts.append(gap.end() + further.end())
    yield from (text[start:].strip() for start in starts[-_MOST_CUTS:] if len(text) - start <= MAX_ANSWER_LENGTH)


def _starts_statement(line: str, above: str) -> bool:
    if above[-1:] in "+-*/" or line.startswith(("+", "*", "/")):
        return False
    if sign := re.search(_EQUALS, line.replace(":", "=")):
        return sign.start() > 0
    is_working = re.search(_EQUALS, above) or re.search(r"[^\W\d]{3}", above) or is_calculation(above)
    return bool(is_working) and left_open(above) <= 0


@lru_cache(maxsize=64)
def remark_starts(text: str) -> list[int]:
    """Where a remark might start, outside brackets, from the left. Closing punctuation counts as one."""
    try:
        starts = [found.start() for found in re.finditer(_REMARK_START, masked(text))]
    except Unreadable:
        return []
    goes_on = text.endswith((", ...", ",..."))
    return [*starts, *([end] if 0 < (end := len(text.rstrip(" .,;"))) < len(text) and not goes_on else [])]


def equation_sides(text: str) -> list[str]:
    """The sides of a chain of equalities. Raises `Unreadable` if its brackets do not pair up."""
    return between(text, [sign.span() for sign in re.finditer(_EQUALS, masked(text))])


def stated_sides(text: str, asked: AnswerInput, above: str) -> list[str]:
    """The sides of a statement, with any words that name its last value taken as a side. `above` is the working.

    Raises `Unreadable` if the statement hedges, holds a second one, or is about another quantity than the one asked.
    """
    *earlier, last = equation_sides(_without_bound(text, asked) if asked.axes == 0 else text)
    *name, last = named_value(last, asked)
    # In `the cost is 7 + 2 = 9`, the words name what the working comes to.
    *label, working = named_value(earlier[0], asked) if earlier else [""]
    if label and working[:1].isdigit() and is_calculation(working):
        earlier[:1] = *label, working
    earlier += name
    if asked.units and (unit := re.match(r"[^\s\d(\[-]+(?=-?\d)", last)) and is_asked_unit(unit[0], asked):
        last = last[unit.end() :]
    for number, side in enumerate(earlier):
        _check_earlier_side(side, asked, is_first=not number, is_worked=len(earlier) > 1)
    # `75 W = 0.075 kW` converts a unit, where `2 N = 9` doubles the force N.
    written_in = earlier[0].partition(" ")[2] if earlier and earlier[0][:1].isdigit() else ""
    if earlier and not (written_in and is_like_asked_unit(written_in, asked) and not is_asked_unit(written_in, asked)):
        check_name(earlier[0], asked, above, is_worked=len(earlier) > 1)
    return [*earlier, last]


def _check_earlier_side(side: str, asked: AnswerInput, is_first: bool, is_worked: bool) -> None:
    """Raises `Unreadable` if a side before the last one hedges, or holds a statement of its own."""
    top = masked(side)
    if top.isascii() and not any(map(str.isalpha, top)) and "\n" not in top and not first_of(HEDGES, top):
        return
    # What stands in the brackets of `P(X ≥ 1)` is part of a name.
    if hedge := first_of(_LEAVING_OPEN, re.sub(r"(?<=\w)\([^()]*\)|<t[-+\d]*>", "", side)):
        raise Unreadable(f"{quoted(hedge)} leaves the answer open")
    is_value = not is_first or top.lstrip("-+. ")[:1] in tuple("0123456789[(")
    is_value = is_value or (asked.control == "formula" and "), " in top)
    is_label = is_value and is_first and is_worked and re.fullmatch(r"\d+ [a-z]{3,}", top)  # as in `4 gates -> 240`
    # In a formula, `2 h` is a product and no second name.
    pattern = r"[,;] |\n|\b(?:and|with)\b" if asked.control == "formula" else _SECOND_STATEMENT
    unit = top.partition(" ")[2]
    if is_value and not is_label and re.search(pattern, top) and not (is_unit(unit) or is_like_asked_unit(unit, asked)):
        raise Unreadable("the answer states more than one value")


def named_value(side: str, asked: AnswerInput) -> list[str]:
    """Any words that name a value, as in `the loss is 0.4`, and then the value without those that lead up to it."""
    if not (side[:1].isalpha() or "% " in side) or not (" " in side or ":" in side or "." in side):
        return [side]
    naming = re.match(_NAMING, side)
    name, value = (naming[1].strip(), side[naming.end() :]) if naming else ("", side)
    if name and re.search(r" -?\d+[.,]\d+[,; ]", f"{name} "):
        return [side]
    if asked.control in ("line", "grid") and (lead := re.match(_LEAD, value)) and may_lead(lead[0], asked):
        value = value[lead.end() :]
    elif (first := value.partition(" "))[0].lower().rstrip(".,") in _APPROXIMATELY:
        value = first[2]
    return [name, value] if name else [value]


def _without_bound(text: str, asked: AnswerInput) -> str:
    """`|a| > 1.442` states the threshold, where one is asked. For a count, `k > 5` may mean 5 or 6."""
    if not first_of(_BOUND_SIGNS, text):
        return text
    if flipped := re.fullmatch(r"(-?[\d.,]+) ?([<≤>≥]=?) ?(\|?[^\W\d][\w{}]*\|?)", text):
        text = f"{flipped[3]} {flipped[2].translate(str.maketrans('<≤>≥', '>≥<≤'))} {flipped[1]}"
    if (left := re.match("[^<≤>≥]+", text)) and is_printed(left[0], asked):
        text = text[left.end() :]
    bound = re.match(_BOUND, text)
    is_exact = bound and (asked.precision or re.search("[=≤≥]|at [lm]", bound[0]))
    return text[bound.end() :] if bound and is_exact and asks_bound(asked, bool(bound["lower"])) else text


def is_calculation(text: str) -> bool:
    """Whether the text is plainly arithmetic left undone. That is marked wrong, so any doubt says no."""
    if "\n" in text and not left_open(text.partition("\n")[0]):
        return False
    text = " ".join(text.replace(" x ", " × ").split())
    is_worked = re.search(_OPERATION, text) and not re.search(_MAY_BE_A_VALUE, re.sub(_FUNCTION, "f", text))
    return bool(is_worked) and not first_of(HEDGES, text)
