"""The ways in which a paper can be written. Banks, keys, the API and the command all take their lists from here."""

from typing import Literal, TypeAlias

OutputFormat: TypeAlias = Literal["pdf", "tex", "html"]
"""Each is its files' suffix too."""
Engine: TypeAlias = Literal["latex", "typst"]
EngineRequest: TypeAlias = Literal["auto", Engine]
PageSize: TypeAlias = Literal["a4", "letter"]
PaperLayout: TypeAlias = Literal["compact", "booklet"]
