"""The search for the smallest account of a question's wrong answers.

An answer is accounted for by the student's own earlier answers, by causes that other parts show already, or by a new
cause: a declared mistake, a fault in their working, a slip, or one wrong value. The fewer new causes, the better.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter

from qgen.engine.key.record import Part
from qgen.grading.explaining.causes import ROUNDED_EARLY, Cause
from qgen.grading.explaining.luck import FORMULA_LUCK, MOST_LUCK, MOST_SHARED_LUCK, SELECTION_LUCK, as_floats
from qgen.grading.explaining.own_work import Account, OwnWork, Route
from qgen.maths.values import is_numeric

_CONTRADICTION = 3
"""How much less likely a slip is for each right answer that it would have spoiled."""
_RIVAL_RARITY = 1
"""How much further the search goes, once it has a slip, for one that explains more parts."""


class QuestionAccount:
    """`wrong` are the parts to account for, in the paper's order. `shown` holds, by step, the cause that a part's
    working shows; with True if the working leaves no doubt of it. `searched` are the steps in which to seek slips.

    `accounts` then has, by step, each wrong answer that could be accounted for.
    """

    def __init__(
        self, work: OwnWork, wrong: list[Part], shown: Mapping[str, tuple[Cause, bool]], searched: set[str]
    ) -> None:
        self._work, self._shown, self._searched = work, shown, searched
        self.accounts: dict[str, Account] = {}
        self._known: list[Cause] = []
        self._same: dict[Cause, Cause] = {}
        self._open = [part for part in wrong if not self._follows(part)]
        # A selection fits a cause too easily to be the first evidence of one, so it is left to the last.
        worked = [part for part in self._open if not part.answer.is_selection]
        for part in worked:
            self._by_mistakes(part)
        for part in worked:
            if part.step not in self.accounts:
                self._by_slips(part)
        self._share_early_rounding()
        self._share_a_wrong_value()
        for part in self._open:
            if part.answer.is_selection:
                self._by_mistakes(part)

    def root(self, cause: Cause) -> Cause:
        """The cause to charge. A declared mistake that gives just what a wider slip gives is a case of that slip,
        and all early rounding is one habit."""
        if cause.kind == ROUNDED_EARLY:
            return next(known for known in (*self._known, cause) if known.kind == ROUNDED_EARLY)
        return self._same.get(cause, cause)

    def _follows(self, part: Part) -> bool:
        """Accounts for an answer by earlier answers alone, if it can."""
        work = self._work
        if not work.wrong_before(part.step) and all(type(work.answers[one]) is int for one in work.nearest(part.step)):
            return False  # their own answers are the true values
        values = (Account(route, work.value(part.step, route)) for route in work.routes(part.step))
        account = work.best_account(part, (account for account in values if account.value is not None))
        if account is None:
            return False
        if not any(map(work.is_wrong, account.route.own)):  # worked on from answers that were accepted as rounded
            if self._by_new_mistake(part):
                return False
            work.accept(part.step)
        self.accounts[part.step] = account
        return True

    def _by_mistakes(self, part: Part) -> None:
        if account := self._by_known_causes(part) or self._by_new_mistake(part):
            self._adopt(part, account)

    def _by_slips(self, part: Part) -> None:
        shown, is_certain = self._shown.get(part.step, (None, False))
        account = None
        if any(cause.declared is None for cause in self._known_in(part)):
            account = self._by_known_causes(part) or self._by_new_mistake(part, on_its_own=False)
        if not account and not is_certain and part.step in self._searched:
            account = self._by_new_slip(part)
        if not account and shown:
            route = self._work.plainest_route(part.step).with_causes((shown,))
            account = Account(route, self._work.readings[part.step])
        if account:
            self._adopt(part, account)

    def _known_in(self, part: Part) -> tuple[Cause, ...]:
        return tuple(cause for cause in self._known if self._work.reaches(cause, part.step))

    def _by_known_causes(self, part: Part) -> Account | None:
        known = self._known_in(part)
        return self._work.account_with(part, [*((cause,) for cause in known), *([known] if len(known) > 1 else [])])

    def _by_new_mistake(self, part: Part, on_its_own: bool = True) -> Account | None:
        """A declared mistake that no other part shows, on its own or on top of the known causes."""
        work, known = self._work, self._known_in(part)
        new = [cause for cause in work.declared if cause not in known and work.reaches(cause, part.step)]
        if part.answer.is_selection:  # a mistake that would show in an answered number has to show there
            numbers = [step for step in work.nearest(part.step) if is_numeric(work.readings[step])]
            new = [cause for cause in new if not any(work.reaches(cause, step) for step in numbers)]
        account = work.account_with(part, [(cause,) for cause in new]) if on_its_own else None
        if account or not known or part.answer.is_selection:
            return account
        routes = (work.plainest_route(part.step).with_causes((*known, cause)) for cause in new)
        values = (Account(route, work.value(part.step, route)) for route in routes)
        return work.best_account(part, (account for account in values if account.value is not None))

    def _by_new_slip(self, part: Part) -> Account | None:
        """Of the slips that luck would rarely supply, the one that explains most parts and spoils fewest."""
        # Most sheets of a good student never need these.
        from qgen.grading.explaining.early_rounding import rounded_as_usual, within_rounding
        from qgen.grading.explaining.slip_search import SlipSearch

        work = self._work
        if account := rounded_as_usual(work, part):
            return account
        others = [other for other in self._open if other is not part]
        witnesses = [other for other in others if self._is_witness(other, part)]
        # A small miss has the benefit of the doubt, unless another part shows the same slip.
        rounded = None if part.step in self._shown else within_rounding(work, part)
        if rounded and not witnesses:
            return rounded
        support = min((self._luck(other, work.readings[other.step]) for other in witnesses), default=1)
        search = SlipSearch(work, part, self._known_in(part), support)
        best: tuple[tuple[int, float], Account] | None = None
        for account, luck in search.suspects():
            if luck > MOST_LUCK and not witnesses:
                continue
            new = tuple(cause for cause in account.route.causes if cause not in self._known)
            explained = list(self._explained_by(new, others))
            evidence = [self._luck(other, found.value) for other, found in explained if other in witnesses]
            if (luck := luck * math.prod(evidence)) <= MOST_LUCK and (evidence or not rounded):
                spoiled = self._right_answers_spoiled(new)
                rank = -len(explained), luck * _CONTRADICTION**spoiled
                best = min(best, (rank, account), key=itemgetter(0)) if best else (rank, account)
                further = _RIVAL_RARITY if spoiled or len(evidence) < len(witnesses) else 0
                search.most_rarity = min(search.most_rarity, search.rarity + further)
        return best[1] if best else rounded

    def _is_witness(self, other: Part, part: Part) -> bool:
        """Whether another answer is still unexplained, and could show a slip of this part's again."""
        if other.step in self.accounts or other.answer.is_selection:
            return False
        return not self._work.kinds_of_step(other.step).isdisjoint(self._work.kinds_of_step(part.step))

    def _luck(self, part: Part, value: object) -> float:
        """The chance that a stray value would fit a wrong answer of any type as `value` does."""
        if part.answer.axes is None:
            return FORMULA_LUCK if part.answer.control == "formula" else SELECTION_LUCK
        wrong = self._work.wrong_numbers(part.step, self._work.plainest_route(part.step))
        numbers = as_floats(value, wrong.shape)
        return wrong.luck(numbers) if numbers and wrong.typed else 1.0

    def _explained_by(self, causes: tuple[Cause, ...], parts: list[Part]) -> Iterator[tuple[Part, Account]]:
        for part in parts:
            reaching = tuple(cause for cause in causes if self._work.reaches(cause, part.step))
            if reaching and (account := self._work.account_with(part, [reaching])):
                yield part, account

    def _right_answers_spoiled(self, causes: tuple[Cause, ...]) -> int:
        work = self._work
        right = (part for part in work.question.parts if part.step in work.readings and not work.is_wrong(part.step))
        values = ((part, work.value(part.step, Route({}, causes=causes))) for part in right)
        return sum(value is not None and not part.answer.accepts(value) for part, value in values)

    def _adopt(self, part: Part, account: Account) -> None:
        """Records an account. Its new cause may also explain earlier parts, which then need no cause of their own."""
        self.accounts[part.step] = account
        new = tuple(cause for cause in account.route.causes if cause not in self._known)
        self._known += new
        if len(new) != 1 or part.answer.is_selection:
            return
        # Later parts that are still open will find the cause among the known ones.
        position = self._open.index(part)
        others = [
            one for at, one in enumerate(self._open) if at < position or (at > position and one.step in self.accounts)
        ]
        self._take_over(new[0], self._explained_by(new, [one for one in others if not one.answer.is_selection]))

    def _take_over(self, cause: Cause, explained: Iterable[tuple[Part, Account]]) -> None:
        """Gives parts to a new cause. One that a declared mistake explains keeps that name, but is charged with it."""
        for part, account in explained:
            before = self.accounts[part.step].route.causes if part.step in self.accounts else ()
            if before and before[-1].declared is not None and cause.declared is None:
                self._same[before[-1]] = cause
            else:
                self.accounts[part.step] = account

    def _share_early_rounding(self) -> None:
        """Where one part shows early rounding, it is the likeliest cause of the other near misses."""
        if any(cause.kind == ROUNDED_EARLY for cause in self._known):
            from qgen.grading.explaining.early_rounding import within_rounding

            for part in self._open:
                is_open = part.step in self._searched and part.step not in (*self.accounts, *self._shown)
                if is_open and (account := within_rounding(self._work, part, is_habit=True)):
                    self.accounts[part.step] = account

    def _share_a_wrong_value(self) -> None:
        """Answers that nothing explains may all follow from one wrong value that the student did not write down."""
        unexplained = [part for part in self._open if part.step not in self.accounts]
        numeric = [part for part in self._open if part.step in self._searched and part.answer.axes is not None]
        shares = self._work.shares_a_value
        numeric = [
            part for part in numeric if any(shares(part.step, one.step) for one in self._open if one is not part)
        ]
        if not any(part in numeric for part in unexplained):
            return
        from qgen.grading.explaining.misworked import misworked_values

        others = [part for part in unexplained if part.answer.axes is None]
        alone = [part for part in numeric if part in unexplained]
        for parts in (alone, numeric) if len(alone) < len(numeric) else (alone,):
            for tried, (cause, luck) in enumerate(misworked_values(self._work, parts, others), 1):
                explained = list(self._explained_by((cause,), [*parts, *others]))
                gained = [part for part, _ in explained if part.step not in self.accounts]
                # One number says nothing of its cause, but a choice that agrees with it is no second mistake.
                is_evident = tried * luck <= MOST_SHARED_LUCK or sum(part in parts for part, _ in explained) == 1
                if len(explained) > 1 and any(part in parts for part in gained) and is_evident:
                    self._known.append(cause)
                    self._take_over(cause, explained)
                    if all(part.step in self.accounts for part in alone):
                        return
