"""An author's YAML file as text that knows its line. YAML's own typing is never applied."""

import re
from collections.abc import Callable, Container
from pathlib import Path
from typing import TypeAlias

import yaml

from qgen.errors import Place, QgenError
from qgen.text_decoding import decode_text

SUFFIXES = (".yaml", ".yml")
MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 30
MAX_NODES = 200_000
_DEPTH_CHANGE: dict[type, int] = {
    yaml.MappingStartEvent: 1,
    yaml.SequenceStartEvent: 1,
    yaml.MappingEndEvent: -1,
    yaml.SequenceEndEvent: -1,
}


class Source(str):
    """A scalar as it was typed."""

    place: Place = Place("")
    quoted: bool = False
    cut_off: str = ""
    """What followed it after ` #`, when that looks more like the rest of a sentence than a comment."""

    def require_whole(self) -> None:
        if self.cut_off:
            raise QgenError(f"YAML drops `{self.cut_off}` as a comment. Put the text in single quotes.", self.place)


class Items(list["Node"]):
    place: Place


class Fields(dict[Source, "Node"]):
    place: Place


Node: TypeAlias = Source | Items | Fields


def located(text: str, place: Place) -> Source:
    """Text that qgen made, with the line that errors about it should name."""
    source = Source(text)
    source.place = place
    return source


def place_of(text: str) -> Place | None:
    """The file and line that a text was read from. None if there is none, as for an argument."""
    return text.place if isinstance(text, Source) else None


def read_yaml(path: Path, only: Container[str] | None = None) -> Node:
    """A file's content. Raises `QgenError` if it cannot be read.

    With `only`, the other top-level keys are passed over, which is several times quicker.
    """
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise QgenError(f"Cannot read this file: {error.strerror}.", Place(str(path))) from None
    if len(data) > MAX_FILE_BYTES:
        raise QgenError(f"The file is over the limit of {MAX_FILE_BYTES:,} bytes.", Place(str(path)))
    if (text := decode_text(data)) is None:
        raise QgenError("This is not a text file.", Place(str(path)))
    return parse_yaml(text, str(path), only)


def parse_yaml(text: str, file: str, only: Container[str] | None = None) -> Node:
    # Text that was pasted from a web page or a chat brings no-break spaces and a code fence with it.
    """The one document in a text. Raises `QgenError`, with the line in `file` and a cure, if it is faulty."""
    text = re.sub(r"\A(\s*)```\w*(.*)```\s*\Z", r"\1\2", text.replace("\xa0", " "), flags=re.S)
    builder = _Builder(text, file, only)
    try:
        return builder.build()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        number = min(mark.line if mark else 0, len(builder.lines) - 1)
        cure = _cure(error.problem or "", builder.lines[number])
        raise QgenError(f"This is not valid YAML: {error.problem}. {cure}", Place(file, number + 1)) from None
    except yaml.YAMLError:
        raise QgenError("This is not a text file: it holds control characters.", Place(file)) from None


def _cure(problem: str, line: str) -> str:
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "Indent with spaces, not tabs."
    if "escape" in problem or "hexdecimal" in problem:
        return "Double quotes give a backslash a meaning: use single quotes, or none."
    if "mapping values" in problem:
        return "Put text that holds ': ' in single quotes, and check the indentation."
    if re.search(r"(:|-)\s+[\[{*&`@%\"']", line):
        return "Put a value that starts with a bracket, a quote or a sign in single quotes."
    return "Check the indentation of this line and the one above."


class _Builder:
    """Works from events, so that nesting and aliases are counted before anything grows."""

    def __init__(self, text: str, file: str, only: Container[str] | None) -> None:
        self._only = only
        self.lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
        self._events = yaml.parse(text, Loader=yaml.CSafeLoader)
        self._file = file
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._count = 0

    def build(self) -> Node:
        documents = [
            self._node(next(self._events), 0) for event in self._events if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            raise QgenError("A file holds one document: remove the `---` line.", documents[1].place)
        if not documents:
            raise QgenError("The file is empty.", Place(self._file))
        return documents[0]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark is not None
        place = Place(self._file, event.start_mark.line + 1)
        before = self._count
        self._count += 1
        if depth > MAX_NESTING or self._count > MAX_NODES:
            raise QgenError(f"The limits are {MAX_NESTING} levels and {MAX_NODES:,} values.", place)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise QgenError("Put text that starts with * in single quotes.", place)
            node, size = self._anchors[event.anchor]
            self._count += size
            return node
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._children(depth))
        else:
            node = self._fields(self._children(depth), bool(getattr(event, "flow_style", False)))
        node.place = place
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self._anchors[event.anchor] = node, self._count - before
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(child := self._node(event, depth + 1))
            is_top_key = depth == 0 and len(children) % 2 and isinstance(child, Source)
            if self._only is not None and is_top_key and str(child).lower() not in self._only:
                children.pop()
                self._skip_value()
        return children

    def _skip_value(self) -> None:
        depth = 0
        for event in self._events:
            depth += _DEPTH_CHANGE.get(type(event), 0)
            if not 0 < depth <= MAX_NESTING:
                break
        if depth > 0:
            raise QgenError(f"The limit is {MAX_NESTING} levels.", Place(self._file))

    def _fields(self, children: list[Node], in_braces: bool) -> Fields:
        fields, before = Fields(), None
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Source):
                raise QgenError("A key must be plain text. Put it in single quotes.", key.place)
            is_bare = value == "" and not key.quoted and not re.search(rf"{re.escape(key)}\s*:", self._line(key))
            if in_braces and is_bare and isinstance(before, Source) and before and not before.quoted:
                cure = f"Put the whole of `{before}, {key}` in single quotes, or write one key to a line."
                raise QgenError(f"Inside {{...}}, YAML splits a value at each comma. {cure}", key.place)
            if key in fields:
                first = next(other for other in fields if other == key).place.line
                raise QgenError(f"`{key}` is given twice, first on line {first}. Keep one.", key.place)
            fields[key] = before = value
        return fields

    def _line(self, node: Node) -> str:
        return self.lines[min(node.place.line or 1, len(self.lines)) - 1]

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Source:
        start, end = event.start_mark, event.end_mark
        assert start is not None and end is not None
        source = Source(event.value)
        source.quoted = bool(event.style)
        if event.style == '"':
            rest_of_line = self.lines[start.line][start.column : end.column if end.line == start.line else None]
            typed = " ".join([rest_of_line, *self.lines[start.line + 1 : end.line + 1]])
            if command := re.search(r"\\[abefnrtvNLP][a-z]+", typed.replace("\\\\", "")):
                raise QgenError(
                    f"Inside double quotes, YAML reads `{command[0][:2]}` in `{command[0]}` as a control "
                    "character. Use single quotes, or none.",
                    place,
                )
        elif not event.style and end.line < len(self.lines):
            rest = self.lines[end.line][end.column :]
            source.cut_off = rest.strip() if re.match(r" #([^\s#]| of )", rest) else ""
        return source


def with_texts_changed(node: Node, change: Callable[[Source], str]) -> Node:
    """A copy in which each value, though no key, has been through `change` and keeps its line."""
    changed: Node
    if isinstance(node, Source):
        changed = Source(change(node))
    elif isinstance(node, Items):
        changed = Items(with_texts_changed(item, change) for item in node)
    else:
        changed = Fields({key: with_texts_changed(value, change) for key, value in node.items()})
    vars(changed).update(vars(node))
    return changed
