"""What a change of key does to the marks, and the writing of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from qgen.engine.key.key_format import decode_key, encode_key
from qgen.engine.key.record import Exam
from qgen.errors import Place, QgenError
from qgen.grading.changes import MarkChange, rekey_changes
from qgen.grading.decisions import standing
from qgen.grading.results import SheetResult
from qgen.workflows.files import draft_in, move_files, numbered_names, write_files
from qgen.workflows.folders import OLD_KEYS, SHEET_FILE, is_results_folder
from qgen.workflows.intake.key_choice import KeyedPaths
from qgen.workflows.key_history import PRINTED_KEY, old_keys
from qgen.workflows.marking.decision_store import Decisions
from qgen.workflows.marking.grade_submissions import grade
from qgen.workflows.marking.marks_file import open_marks
from qgen.workflows.marking.results_folder import graded_paths, open_decisions, regrade
from qgen.workflows.parallel import Progress, no_progress
from qgen.workflows.rekeying.plan_rekey import Rekeying
from qgen.workflows.rekeying.reprint import reprint_solutions


def marked_work(key: Path) -> list[Path]:
    """Where an exam's marks usually are: a results folder made from this key, or a single paper's own sheet."""
    folders = [path for home in {key.parent, key.resolve().parent.parent, Path()} for path in home.glob("*/")]
    results = [
        folder
        for folder in sorted(folders, key=lambda path: (path.is_absolute(), path))
        if is_results_folder(folder) and graded_paths(folder)[0].resolve() == key.resolve()
    ]
    return results[:1] or [sheet for sheet in [key.parent / SHEET_FILE] if sheet.is_file()]


def mark_changes(rekeying: Rekeying, work: Sequence[Path]) -> Iterator[MarkChange]:
    """Whose marks the new key changes. `work` is a results folder, whose decisions then count, or submissions."""

    def marks(exam: Exam) -> dict[str, SheetResult]:
        if len(work) == 1 and is_results_folder(work[0]):
            return regrade(work[0], exam)
        grading = grade(KeyedPaths(rekeying.key, exam, list(work)), Decisions())
        return {one.script.id: one.result for one in grading.graded}

    return rekey_changes(rekeying.old, marks(rekeying.old), rekeying.new, marks(rekeying.new))


def lapsing_decisions(rekeying: Rekeying, work: Sequence[Path]) -> Counter[str]:
    """By label, how many students have a marker's decision or comment in a results folder that the new key lapses."""
    lapsing = Counter[str]()
    parts = {(paper.code, part.label): part for paper in rekeying.new.papers for part in paper.parts}
    for folder in filter(is_results_folder, work):
        stored = open_marks(folder)
        decisions = open_decisions(folder, rekeying.old, stored)
        for script in stored.scripts(rekeying.old, folder):
            rulings, entries = decisions.about(script).rulings, script.submission.sheet.entries
            for old in script.paper.parts:
                made = [one for one in rulings.get(old.label, ()) if one.settles or one.comment]
                keys = (old, parts[script.paper.code, old.label])
                before, after = (standing(made, part, entries.get(old.label)) for part in keys)
                lapsing[old.label] += bool(before and not after)
    return +lapsing


def apply_rekey(rekeying: Rekeying, progress: Progress = no_progress) -> Path | None:
    """Writes the new key and its solutions, all or none. Returns where the replaced key is kept, if it differs."""
    key, folder, undone = rekeying.key, rekeying.key.parent, rekeying.undoes
    new = encode_key(rekeying.new)
    if undone and decode_key(earlier := undone.read_bytes(), str(undone)) == rekeying.new:
        new = earlier
    files, kept = {key.name: new, PRINTED_KEY: new}, None
    if rekeying.new != rekeying.old:
        names = numbered_names("undone", ".json") if undone else [f"key-{max(old_keys(key), default=0) + 1}.json"]
        kept = next(path for name in names if not (path := folder / OLD_KEYS / name).exists())
        files[f"{OLD_KEYS}/{kept.name}"] = rekeying.stored
    with draft_in(folder) as draft:
        if rekeying.has_stale_solutions or rekeying.new.papers != rekeying.old.papers:
            reprint_solutions(rekeying.new, folder, draft, rekeying.library, progress)
        if key.read_bytes() != rekeying.stored:
            raise QgenError("Another command changed this key meanwhile. Nothing was changed.", Place(str(key)))
        write_files(draft, files)
        move_files(draft, folder, last=key.name, remove=[undone] if undone else [])
    return kept
