"""Templates and banks as YAML that looks typed, and that qgen reads back as it was meant."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

import yaml


class Unquoted(str):
    """A number, a truth value or an expression. Any other text that looks like one is put in quotes."""


class _TemplateDumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: _TemplateDumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else "'" if re.fullmatch(r"[-+.\de]+|(?i:true|false|yes|no)", text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _unquoted(dumper: _TemplateDumper, text: Unquoted) -> yaml.Node:
    tag = dumper.resolve(yaml.ScalarNode, str(text), (True, False))
    return dumper.represent_scalar(tag, str(text))


_TemplateDumper.add_representer(str, _text)
_TemplateDumper.add_representer(Unquoted, _unquoted)


def yaml_text(content: Mapping[str, Any]) -> str:
    """The keys in order, without those whose value is None or empty."""
    return yaml.dump(_pruned(content), Dumper=_TemplateDumper, sort_keys=False, allow_unicode=True, width=116)


def _pruned(node: Any) -> Any:
    if isinstance(node, Mapping):
        return {key: _pruned(value) for key, value in node.items() if value not in (None, "", [], {})}
    return [*map(_pruned, node)] if isinstance(node, list) else node


def written_decimal(number: Decimal) -> Unquoted:
    """The number as YAML, with every digit, and an exponent only if it is very large or small."""
    number = number.normalize() if number else Decimal(0)
    return Unquoted(f"{number:f}" if -7 < number.adjusted() < 16 else f"{number:e}".replace("+", ""))


def written_marks(marks: Fraction) -> Unquoted:
    """The marks as a template writes them: `2`, `0.25` or `1/3`."""
    return Unquoted(f"{float(marks):g}" if (marks * 100).denominator == 1 else marks.limit_denominator(999_999))


def written_share(share: Fraction) -> Unquoted:
    """The share as a template writes it: `0`, `-25%` or `1/3`."""
    return Unquoted(f"{share * 100}%" if share and (share * 100).denominator == 1 else share.limit_denominator(999_999))
