"""An exam as the bytes of `key.json`, in which each distinct graph and image stands once."""

from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import force_setattr, replace

from qgen.document.images.image_store import images_named_in, keep_images
from qgen.engine.graph import Graph, GraphRecord
from qgen.engine.key.record import Exam, Paper
from qgen.errors import Place, QgenError

FORMAT = 2
_REPEATED_IN_QUESTIONS = ("template", "title", "topic", "section", "text", "skills", "assumes", "pinned", "language")
_REPEATED_IN_ANSWERS = ("precision", "units", "options", "items", "rubric")
_Body = TypeVar("_Body")


class _Version(Struct):
    format: int


class _KeyFile(_Version, Generic[_Body], omit_defaults=True):
    exam: _Body
    graphs: dict[str, GraphRecord]
    images: dict[str, bytes] = {}


def encode_key(exam: Exam) -> bytes:
    """The bytes of `key.json`."""
    graphs: dict[str, GraphRecord] = {}

    def graph_id(graph: Graph) -> str:
        graphs[graph.id] = graph.record
        return graph.id

    body = msgspec.json.encode(exam, enc_hook=graph_id)
    return msgspec.json.encode(_KeyFile(FORMAT, Raw(body), graphs, images_named_in(body)))


def decode_key(data: bytes, file: str) -> Exam:
    """The exam in a key's bytes. Raises `QgenError`, which names `file`, if they are damaged or of a newer format."""
    try:
        stored = _stored(data, file)
        keep_images(stored.images)
        graphs = {name: Graph(record) for name, record in stored.graphs.items()}

        def graph(_: type, name: Any) -> Graph:
            if name not in graphs:
                raise ValueError(f"the graph {name} is missing")
            return graphs[name]

        head = msgspec.json.decode(msgspec.json.encode(stored.exam | {"papers": []}), type=Exam, dec_hook=graph)
        decoder, shared = msgspec.json.Decoder(Paper, dec_hook=graph), dict[Any, Any]()
        papers = msgspec.json.decode(stored.exam.get("papers", b"null"), type=list[Raw])
        return replace(head, papers=tuple(with_shared_texts(decoder.decode(paper), shared) for paper in papers))
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise QgenError(f"This is not a whole qgen key ({error}). Restore it from a copy.", Place(file)) from None


def _stored(data: bytes, file: str) -> _KeyFile[dict[str, Raw]]:
    """A class's key is long, so it is read a second time for its version only if it is not of this format."""
    with suppress(msgspec.ValidationError):
        if (stored := msgspec.json.decode(data, type=_KeyFile[dict[str, Raw]])).format <= FORMAT:
            return stored
    if (version := msgspec.json.decode(data, type=_Version).format) > FORMAT:
        raise QgenError(f"This key has format {version}, which needs a newer qgen.", Place(file))
    return msgspec.json.decode(data, type=_KeyFile[dict[str, Raw]])


def with_shared_texts(paper: Paper, shared: dict[Any, Any]) -> Paper:
    """A paper just read, with what it repeats from earlier ones held once. That halves a class's memory."""

    for question in paper.questions:
        for name in _REPEATED_IN_QUESTIONS:
            force_setattr(question, name, shared.setdefault(value := getattr(question, name), value))
        tags = question.mistake_tags
        force_setattr(question, "mistake_tags", shared.setdefault(("tags", *tags.items()), tags))
        for texts in (question.given, question.words):
            for name, text in texts.items():
                texts[name] = shared.setdefault(text, text)
        for part in question.parts:
            force_setattr(part, "label", shared.setdefault(part.label, part.label))
            force_setattr(part, "step", shared.setdefault(part.step, part.step))
            force_setattr(part, "ask", shared.setdefault(part.ask, part.ask))
            for name in _REPEATED_IN_ANSWERS:
                if value := getattr(part.answer, name):
                    force_setattr(part.answer, name, shared.setdefault(value, value))
    return paper
