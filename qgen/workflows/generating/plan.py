"""Chooses an exam's questions."""

import secrets
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qgen.authoring.library import Library, is_path, is_template
from qgen.authoring.schema import BankSpec, EntrySpec
from qgen.authoring.scheme import Scheme
from qgen.authoring.yaml_nodes import Source, read_yaml
from qgen.engine.draw.cover import cover_of
from qgen.engine.draw.papers import Slot, choose_slots, drill, scheme_of
from qgen.engine.key.record import Cover
from qgen.errors import Place
from qgen.workflows.files import path_from

DEFAULT_BANK = "practice"


class Plan(NamedTuple):
    """An exam with its questions chosen and no number drawn."""

    library: Library
    cover: Cover
    scheme: Scheme
    seed: str
    slots: list[Slot]
    bank: str = ""
    """The bank's name or path, if the questions are a bank's."""
    times_shown: Counter[str] | None = None
    """For one student's own paper: how often they have seen each statement, as `draw_paper` takes it."""

    def bank_from(self, folder: Path) -> str:
        """The bank as an exam in `folder` records it."""
        if not is_path(self.bank):
            return self.bank
        return path_from(folder.resolve(), self.library.find("question_banks", self.bank).resolve())


def plan_exam(bank_name: str | None, seed: str | None, topics: Sequence[str] = ()) -> Plan:
    """The questions of a bank or template, or a drill on `topics`. With no seed, one is drawn."""
    library = Library.near(bank_name)
    bank = bank_named(library, bank_name or DEFAULT_BANK)
    if topics and not bank_name:
        bank = drill(bank, library, topics)
    seed = short_seed() if seed is None else seed
    scheme = scheme_of(bank, library)
    named = "" if topics and not bank_name else bank_name or DEFAULT_BANK
    return Plan(library, cover_of(bank), scheme, seed, choose_slots(bank, library, seed, topics), named)


def bank_named(library: Library, name: str) -> BankSpec:
    """A template stands for the bank that holds it alone."""
    if is_path(name):
        names_template = is_template(read_yaml(library.find("question_banks", name)))
    else:
        names_template = name not in library.files("question_banks") and (
            "/" in name or name in library.files("templates")
        )
    if not names_template:
        return library.bank(name)
    place, template = Place(Path(name).name), library.template(name)
    entry = EntrySpec(place=place, template=Source(name))
    return BankSpec(place=place, title=template.spec.title, questions=[entry])


def short_seed() -> str:
    """A random seed for a practice paper, which prints it so that it can be typed again."""
    return str(secrets.randbelow(10**9))


def secret_seed() -> str:
    """A random seed for a class, whose papers nobody must be able to draw again."""
    return secrets.token_hex(16)
