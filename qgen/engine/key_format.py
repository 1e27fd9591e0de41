"""An exam as the bytes of `key.json`, in which each distinct graph stands once."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from qgen.engine.graph import Graph, GraphRecord
from qgen.engine.record import Exam
from qgen.errors import Place, QgenError

FORMAT = 1


class _Version(Struct):
    format: int


class _KeyFile(_Version):
    exam: Raw
    graphs: dict[str, GraphRecord]


def encode_key(exam: Exam) -> bytes:
    graphs: dict[str, GraphRecord] = {}

    def graph_id(graph: Graph) -> str:
        graphs[graph.id] = graph.record
        return graph.id

    body = Raw(msgspec.json.encode(exam, enc_hook=graph_id))
    return msgspec.json.encode(_KeyFile(FORMAT, body, graphs)) + b"\n"


def decode_key(data: bytes, file: str) -> Exam:
    try:
        if (version := msgspec.json.decode(data, type=_Version).format) > FORMAT:
            raise QgenError(f"This key has format {version}, which needs a newer qgen.", Place(file))
        stored = msgspec.json.decode(data, type=_KeyFile)
        graphs = {name: Graph(record) for name, record in stored.graphs.items()}

        def graph(_: type, name: Any) -> Graph:
            if name not in graphs:
                raise ValueError(f"the graph {name} is missing")
            return graphs[name]

        return msgspec.json.decode(stored.exam, type=Exam, dec_hook=graph)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise QgenError(f"This is not a whole qgen key ({error}). Restore it from a copy.", Place(file)) from None
