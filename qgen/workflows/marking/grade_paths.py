"""Grades the paths that a user names: finds each one's key, and keeps the results folder if there is one."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qgen.errors import QgenError
from qgen.grading.results import Problem
from qgen.workflows.folders import holds_only_results
from qgen.workflows.intake.key_choice import find_keys
from qgen.workflows.marking.decision_store import Decisions
from qgen.workflows.marking.grade_submissions import Grading, grade
from qgen.workflows.parallel import Progress, no_progress, without_collection


class GradedPaths(NamedTuple):
    gradings: list[Grading]
    """One for each key."""
    errors: list[QgenError]
    """Why some paths, or all, could not be graded."""
    output: Path | None

    @property
    def problems(self) -> list[Problem]:
        found = (problem for grading in self.gradings for problem in grading.problems)
        return [*map(Problem.of, self.errors), *found]

    @property
    def key(self) -> Path | None:
        """None unless exactly one key was used."""
        return self.gradings[0].key if len(self.gradings) == 1 else None


def grade_paths(
    paths: Sequence[Path],
    exam: Path | None,
    output: Path | None,
    progress: Progress = no_progress,
    page_progress: Progress = no_progress,
    *,
    leave_unmarked: bool = False,
) -> GradedPaths:
    """A results folder, named alone, stands for the submissions and the key that it was last made from.

    Input that cannot be used is returned among the errors, and is not raised. `leave_unmarked` is that of `grade`,
    and holds only where there is no results folder.
    """
    try:
        if len(paths) == 1 and holds_only_results(paths[0]) and output in (None, paths[0]):
            from qgen.workflows.marking.results_folder import graded_paths

            output, (key, paths) = paths[0], graded_paths(paths[0])
            exam = exam or key
        with without_collection():  # a class's key is many objects and no garbage
            found, errors = find_keys(paths, exam)
        if output is None:
            gradings = [grade(keyed, Decisions(), progress, leave_unmarked=leave_unmarked) for keyed in found]
            return GradedPaths(gradings, errors, None)
        if len(found) > 1:
            keys = f"{found[0].key} and {found[1].key}"
            raise QgenError(f"A results folder is for one exam, but there are two keys: {keys}.")
        from qgen.workflows.marking.results_folder import grade_into

        return GradedPaths([grade_into(output, keyed, progress, page_progress) for keyed in found], errors, output)
    except QgenError as error:
        return GradedPaths([], [error], output)
