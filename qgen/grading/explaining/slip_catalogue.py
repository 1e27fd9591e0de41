"""Every slip that a graph's steps allow, at one place or at all places like it, likeliest first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import count

from msgspec import Struct

from qgen.engine.graph import Graph, Values
from qgen.grading.explaining.causes import Cause, NodePath, changed_at, stem
from qgen.grading.explaining.own_work import OwnWork
from qgen.grading.explaining.slip_rules import Edit, SlipRules, family
from qgen.grading.explaining.steps_to_part import StepsToPart
from qgen.maths.tree import Call, Expr, Name
from qgen.maths.values import Value

_MOST_NODES = 2000
_MOST_CATALOGUES = 256


class _Site(Struct, frozen=True, eq=False):
    step: str
    path: NodePath
    edit: Edit
    setting: int = 0
    """The outline of the rest of the step round an operation."""


class PossibleSlip:
    """One edit as it falls within some steps. It may be all there is, or part of a habit that reaches further."""

    __slots__ = ("_graph", "_made", "_readings", "_sites", "extents", "kind", "rarity", "step")

    def __init__(self, graph: Graph, sites: tuple[_Site, ...]) -> None:
        self._graph, self._sites = graph, sites
        self._made: dict[str, Expr] | None = None
        self._readings: list[tuple[Cause, ...]] = []
        self.extents: list[tuple[_Site, ...]] = []
        self.step, self.kind, self.rarity = sites[-1].step, sites[0].edit.kind, sites[0].edit.rarity

    @property
    def changes(self) -> dict[str, Expr]:
        if self._made is None:
            self._made = self._changes(self._sites)
        return self._made

    def value_in(self, to_part: StepsToPart) -> Value | None:
        return to_part.value(self._made or self.changes, self)

    def readings(self) -> list[tuple[Cause, ...]]:
        """A cause for each extent that the slip may have in the whole question, the widest first."""
        if not self._readings:
            step, edit = self._sites[0].step, self._sites[0].edit
            words = edit.words + (", and likewise throughout" if len(self._sites) > 1 else "")
            changes = map(self._changes, sorted(self.extents, key=len, reverse=True))
            self._readings = [(Cause(made, step, edit.kind, words, edit.subjects),) for made in changes]
        return self._readings

    def _changes(self, sites: tuple[_Site, ...]) -> dict[str, Expr]:
        changes: dict[str, Expr] = {}
        for site in sites:
            before = changes.get(site.step, self._graph.steps[site.step])
            changes[site.step] = changed_at(before, site.path, site.edit.change)
        return changes


class SlipCatalogue:
    def __init__(self, graph: Graph, values: Values) -> None:
        self._graph = graph
        self._within: dict[frozenset[str], list[PossibleSlip]] = {}
        self._outlines: dict[int, tuple[int, int]] = {}
        self._number: Callable[[object], int] = defaultdict[object, int](count(1).__next__).__getitem__
        """The same number for equal things. Numbers are quicker to compare than the trees that they stand for."""
        rules = SlipRules(graph, values)
        sites: list[_Site] = []
        for step, expr in graph.steps.items():
            if len(sites) < 5 * _MOST_NODES:
                sites += self._sites(rules, step, expr, (), None, 0)
                sites += (_Site(step, (), edit) for edit in rules.of_step(step))
        self._sites_alone, self._extents = sites, [*self._habits(sites), *self._swaps_throughout(sites)]
        del self._outlines, self._number

    def within(self, steps: Collection[str]) -> list[PossibleSlip]:
        """The slips that touch these steps, likeliest and latest first. Those that differ only elsewhere are one."""
        if (among := frozenset(steps)) not in self._within:
            slips: dict[tuple[_Site, ...], PossibleSlip]
            slips = {(site,): PossibleSlip(self._graph, (site,)) for site in self._sites_alone if site.step in among}
            for places, slip in slips.items():
                slip.extents.append(places)
            habits = set()
            for extent in self._extents:
                if inside := tuple([site for site in extent if site.step in among]):
                    if inside not in slips:
                        slips[inside] = PossibleSlip(self._graph, inside)
                    slips[inside].extents.append(extent)
                    habits.add(inside)
            # A slip at just one of several like places is rarer than the habit.
            for places, slip in slips.items():
                slip.rarity += 0.3 * (places not in habits)
            for places, slip in slips.items():
                for place in places if len(places) > 1 else ():
                    if (place,) in slips and not _is_the_only_place(slips[place,], places):
                        slips[place,].rarity = slip.rarity + 1
            lateness = {step: at for at, step in enumerate(steps)}
            self._within[among] = sorted(slips.values(), key=lambda slip: (slip.rarity, -lateness[slip.step]))
        return self._within[among]

    def _sites(
        self, rules: SlipRules, step: str, node: Expr, path: NodePath, parent: Expr | None, setting: int
    ) -> Iterator[_Site]:
        """Children first, so that making the edits in order never moves a node that is still to be edited."""
        if isinstance(node, Call):
            for at, arg in enumerate(node.args):
                inner = 0
                if isinstance(arg, Call):
                    beside = [self._outline(other)[0] for other in (*node.args[:at], *node.args[at + 1 :])]
                    inner = self._number((setting, node.op, at, *beside))
                yield from self._sites(rules, step, arg, (*path, at), node, inner)
        for edit in rules.of_node(step, node, parent):
            yield _Site(step, path, edit, setting)

    def _swaps_throughout(self, sites: list[_Site]) -> Iterator[tuple[_Site, ...]]:
        """Whoever takes two givens for each other in one step may do so in those that read only one of them."""
        swaps: dict[frozenset[str], dict[str, _Site]] = defaultdict(dict)
        for site in sites:
            if site.edit.exchanged and site.edit.exchanged.isdisjoint(self._graph.steps):
                swaps[site.edit.exchanged][site.step] = site
        for names, by_step in swaps.items():
            edit = next(iter(by_step.values())).edit
            readers = [step for step in self._graph.steps if not names.isdisjoint(self._graph.reads(step))]
            if len(readers) > len(by_step):
                yield tuple(by_step.get(step) or _Site(step, (), edit) for step in readers)

    def _habits(self, sites: list[_Site]) -> Iterator[tuple[_Site, ...]]:
        """The same edit at every index of a step; wherever the same or like names occur; and in steps of like form."""
        groups: dict[object, list[_Site]] = defaultdict(list)
        counts = Counter([site.edit.words for site in sites])
        for site in sites:
            edit = site.edit
            if counts[edit.words] < 2:
                continue
            change = self._number((edit.words, edit.variety))
            same, like = zip((change, change), *map(self._outline, edit.subjects), strict=True)
            groups[family(site.step), same].append(site)
            groups[same].append(site)
            groups[None, like].append(site)
            if site.setting:
                groups[None, change, site.setting].append(site)
        distinct = dict.fromkeys(tuple(group) for group in groups.values() if len(group) > 1)
        return (group for group in distinct if len({(site.step, site.path) for site in group}) == len(group))

    def _outline(self, expr: Expr) -> tuple[int, int]:
        """Numbers that like expressions share: with the names' indices ignored, and with only their stems kept."""
        if (outline := self._outlines.get(id(expr))) is None:
            if isinstance(expr, Call):
                by_family, by_stem = zip((expr.op, expr.op), *map(self._outline, expr.args), strict=True)
                outline = self._number(by_family), self._number(by_stem)
            elif isinstance(expr, Name):
                outline = self._number(family(expr.name)), self._number(stem(expr.name))
            else:
                outline = 0, 0
            self._outlines[id(expr)] = outline
        return outline


def _is_the_only_place(slip: PossibleSlip, places: tuple[_Site, ...]) -> bool:
    """Whether it is a habit of its own, which has none of the other places: $U$ transposed at every step, not $W$."""
    return any(len(extent) > 1 and len(set(extent) & set(places)) == 1 for extent in slip.extents)


_catalogues: dict[object, SlipCatalogue] = {}


def catalogue_for(work: OwnWork) -> SlipCatalogue:
    """Draws with one graph and the same shapes share a catalogue."""
    if (forms := (work.graph, work.forms)) not in _catalogues:
        if len(_catalogues) >= _MOST_CATALOGUES:
            del _catalogues[next(iter(_catalogues))]
        _catalogues[forms] = SlipCatalogue(work.graph, work.values)
    return _catalogues[forms]
