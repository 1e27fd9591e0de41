"""Errors in a template that show without a draw, also in branches that a draw would rarely take."""

from collections.abc import Mapping

from qgen.authoring.schema import StepSpec
from qgen.authoring.template import Template, blame, family_of, target
from qgen.authoring.yaml_nodes import Source
from qgen.errors import QgenError, suggestion
from qgen.maths.operations import FUNCTIONS, OPERATORS
from qgen.maths.parse import parse
from qgen.maths.tree import Call, Expr, Name, walk
from qgen.maths.values import MathError

Arities = Mapping[str, tuple[int, int | None]]

OVER_INDEX = ("sum", "prod", "each")
_COMMON: Arities = {name: (function.least, function.most) for name, function in FUNCTIONS.items()} | {
    "sum": (1, 4),
    "prod": (1, 4),
    "each": (2, 4),
    "diff": (2, 2),
}
DRAWS: Arities = {
    "integer": (2, 3),
    "decimal": (2, 3),
    "one_of": (1, None),
    "vector": (2, 2),
    "matrix": (3, 3),
    "one_hot": (1, 1),
    "distribution": (1, 2),
    "shuffled": (1, 1),
    "row": (1, 1),
    "rows": (2, 3),
}
_IN_CLAIMS: Arities = {"grad": (2, None), "assuming": (3, None)}
_SYNTAX = {*OPERATORS, "attribute", "subscript", "if"}
WITH_OPTIONS = ("choice", "select", "true_false", "matching", "ordering")


def validate(template: Template) -> None:
    spec = template.spec
    for needed, content in {"title": spec.title, "text": spec.text, "steps": spec.steps}.items():
        if not content:
            raise QgenError(f"A template needs `{needed}`.", spec.place)
    if not any(step.ask for step in template.steps.values()):
        raise QgenError("No step is asked. Give at least one step an `ask`.", spec.place)
    names = _Names(template)
    for bounds in template.index.values():
        with blame(bounds.place):
            for bound in index_bounds(bounds):
                names.check_tree(bound, _COMMON)
    for given in template.given.values():
        names.check(given, DRAWS)
    for requirement in template.require:
        names.check(requirement)
    for key, step in template.steps.items():
        _check_step(key, step, template, names)
    for mistake in template.mistakes:
        names.check(mistake.spec.when)
        for key, wrong in mistake.change.items():
            names.check_defined(key)
            if not _is_text(template, key):
                names.check(wrong, keys_allowed=True)
    for name in (*template.conventions, *template.notation):
        names.check_defined(name)


def index_bounds(bounds: str) -> tuple[Expr, Expr]:
    first, dots, last = bounds.partition("..")
    if not dots:
        raise MathError(f"Write an index's range as `1..T`, not `{bounds}`.")
    return parse(first), parse(last)


def _is_text(template: Template, key: Source) -> bool:
    return key in template.steps and template.steps[key].type == "text"


def _check_step(key: Source, step: StepSpec, template: Template, names: "_Names") -> None:
    def refuse(cure: str) -> QgenError:
        return QgenError(f"The step `{key}` {cure}", key.place)

    is_indexed = any(map(template.is_index, target(key).positions))
    siblings = [other for name, other in template.steps.items() if target(name).base == target(key).base]
    if step.type == "written":
        if not (step.model and step.rubric):
            raise refuse("is a written answer, so it needs a `model` answer and a `rubric`.")
    elif all(other.value is None for other in siblings):
        raise refuse(f"needs a `value`.{suggestion(key, set(template.steps) - {key}) if template.spec.use else ''}")
    if step.ask and is_indexed and not step.at:
        raise refuse("is indexed, so it needs `at`, the indices to ask, such as `at: [1, T]`.")
    if step.at and not (is_indexed and step.ask):
        raise refuse("has `at`, which needs an `ask` and an index in the step's name.")
    if step.decimals is not None and step.figures is not None:
        raise refuse("has both `decimals` and `figures`. Keep one.")
    if step.ask and step.handed is not None:
        raise refuse("is both handed out and asked. Keep one of `handed` and `ask`.")
    if (step.type in WITH_OPTIONS) != (step.options is not None):
        raise refuse(f"needs `options` together with one of the types {', '.join(WITH_OPTIONS)}.")
    if (step.type == "matching") != (step.items is not None):
        raise refuse("needs `items` together with `type: matching`.")
    if step.type == "formula" and not template.symbols:
        raise refuse("is a formula, so the template must declare its `symbols`.")
    for listed, known in ((step.using, template.symbols), (step.without, FUNCTIONS)):
        for name in listed:
            if name not in known:
                raise QgenError(f"Unknown name `{name}`.{suggestion(name, known)}", name.place)
    if step.type != "text":
        names.check(step.value, keys_allowed=step.type in WITH_OPTIONS)
    for source in (step.when, step.options, step.items, *step.at):
        names.check(source)
    names.check(step.claim, _IN_CLAIMS)


class _Names:
    def __init__(self, template: Template) -> None:
        self._known: dict[str, Source] = {}
        for key in (*template.index, *template.tables, *template.symbols, *template.given, *template.steps):
            with blame(key.place):
                base, positions = target(key)
            first = self._known.setdefault(base, key)
            if first is not key and not (positions and target(first).positions):
                raise QgenError(f"`{base}` is already defined at {first.place}. Rename one of them.", key.place)
        self._families = {family_of(name) for name in self._known}
        self._row_keys = {key for table in template.tables.values() for key in table.keys}

    def check_defined(self, key: Source) -> None:
        with blame(key.place):
            self._check_name(target(key).base, set())

    def check(self, source: Source | None, extra: Arities | None = None, keys_allowed: bool = False) -> None:
        if source is not None:
            with blame(source.place):
                self.check_tree(parse(source), {**_COMMON, **(extra or {})}, keys_allowed)

    def check_tree(self, expr: Expr, arities: Arities, keys_allowed: bool = False) -> None:
        local = set(self._row_keys) if keys_allowed else set()
        for node in walk(expr):
            if isinstance(node, Name):
                self._check_name(node.name, local)
            elif isinstance(node, Call) and node.op not in _SYNTAX:
                _check_call(node, arities)
                if node.op in OVER_INDEX and len(node.args) == 4 and isinstance(node.args[1], Name):
                    local.add(node.args[1].name)

    def _check_name(self, name: str, local: set[str]) -> None:
        if name in self._known or name in local or family_of(name) in self._families:
            return
        cure = f' For the table row, write "{name}" in quotes.' if name in self._row_keys else ""
        raise MathError(f"Unknown name `{name}`.{cure or suggestion(name, self._known)}")


def _check_call(node: Call, arities: Arities) -> None:
    if node.op not in arities:
        if node.op in DRAWS or node.op in _IN_CLAIMS:
            raise MathError(f"`{node.op}` belongs under `{'is' if node.op in _IN_CLAIMS else 'given'}`.")
        raise MathError(f"Unknown function `{node.op}`.{suggestion(node.op, arities)}")
    least, most = arities[node.op]
    if not least <= len(node.args) <= (most or len(node.args)):
        wanted = least if least == most else f"{least} to {most}" if most else f"at least {least}"
        raise MathError(f"`{node.op}` takes {wanted} argument(s), not {len(node.args)}.")
