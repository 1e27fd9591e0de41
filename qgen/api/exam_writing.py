"""`qgen.generate`: one paper, or one for each student of a class."""

from collections.abc import Sequence
from numbers import Integral
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple, cast, get_args

from qgen.document.output_choices import EngineRequest, OutputFormat, PageSize, PaperLayout
from qgen.engine.key.record import Exam
from qgen.errors import OptionError, QgenError, suggestion
from qgen.workflows.generating.output import Output
from qgen.workflows.generating.plan import Plan, plan_exam, secret_seed
from qgen.workflows.generating.single_paper import generate_paper
from qgen.workflows.key_warnings import key_warnings
from qgen.workflows.parallel import Progress, no_progress

MOST_PAPERS = 20_000

_NO_EFFECT = "Late papers are made as the class's were, so the options that say how had no effect."
_GUESSABLE_SEED = (
    "Warning: anyone who has this bank and guesses the --seed can rebuild every key. "
    "For an exam that counts, leave --seed out."
)


class GeneratedExam(NamedTuple):
    """What `generate` wrote."""

    folder: Path
    files: tuple[Path, ...]
    """The files and folders in it."""
    papers: tuple[str, ...]
    """The papers' codes."""
    students: tuple[str, ...]
    """The ids of the students who got a paper in this call."""
    class_size: int
    """How many students have a paper now; 0 for a single paper."""
    questions: int
    """How many each paper has."""
    marks: float
    seed: str
    engine: str | None
    """`latex` or `typst`, or None where no PDF was made."""
    notices: tuple[str, ...]
    """What the caller should know, such as a name that no font could print."""


def generate(
    bank: str | PathLike[str] | None = None,
    *,
    output: str | PathLike[str] | None = None,
    seed: int | None = None,
    topic: str | Sequence[str] = (),
    weak: bool = False,
    roster: str | PathLike[str] | None = None,
    copies: int | None = None,
    versions: int | None = None,
    add: bool = False,
    engine: EngineRequest = "auto",
    format: OutputFormat = "pdf",
    page_size: PageSize | None = None,
    layout: PaperLayout | None = None,
    progress: Progress = no_progress,
) -> GeneratedExam:
    """Writes an exam's folder, whole or not at all. The keywords are the options of `qgen generate`.

    `progress` is told how many of a class's papers are done, out of how many. Raises `QgenError` for options that
    do not go together, for a bank, template or roster that is unusable, and for a folder that holds an exam already.
    """
    is_class = roster is not None or copies is not None
    page_size = page_size and cast(PageSize, page_size.lower())
    _check_choice("engine", engine, get_args(EngineRequest))
    _check_choice("format", format, get_args(OutputFormat))
    _check_choice("page-size", page_size, (None, *get_args(PageSize)))
    _check_choice("layout", layout, (None, *get_args(PaperLayout)))
    _check_count("copies", copies)
    _check_count("versions", versions)
    if roster is not None and copies:
        raise OptionError("Give --roster or --copies, not both.")
    if (add or versions) and not is_class:
        raise OptionError(f"--{'add' if add else 'versions'} needs a class: give --roster or --copies.")
    if weak and is_class:
        raise OptionError("--weak makes one paper, so it takes no --roster or --copies.")

    name = None if bank is None else fspath(bank)
    topics = (topic,) if isinstance(topic, str) else tuple(topic)
    chosen_seed = None if seed is None else str(seed)
    how = Output(None if output is None else Path(output), format, engine, page_size, layout)
    if not is_class:
        notices: list[str] = []
        plan = _weak_plan(name, chosen_seed, topics, notices) if weak else plan_exam(name, chosen_seed, topics)
        written = generate_paper(plan, how)
        notices += [*written.notices, *key_warnings(slot.drawer for slot in plan.slots)]
        return _generated(written.folder, written.exam, (), written.engine, notices)

    from qgen.workflows.generating.whole_class import add_students, generate_class
    from qgen.workflows.rosters.roster import read_roster

    if add and how.folder is None:
        raise OptionError("--add needs the class's folder: give -o.")
    listed = read_roster(Path(roster)) if roster is not None else copies or 0
    if add and how.folder:
        sitting = add_students(how.folder, listed, name, progress)
        notices = [_NO_EFFECT] * bool(chosen_seed or topics or versions or how != Output(how.folder))
    else:
        plan = plan_exam(name, chosen_seed or secret_seed(), topics)
        sitting = generate_class(plan, listed, versions, how, progress)
        notices = [_GUESSABLE_SEED] * bool(chosen_seed) + key_warnings(slot.drawer for slot in plan.slots)
    students = tuple(student.id for student in sitting.added)
    return _generated(sitting.folder, sitting.exam, students, sitting.engine, [*notices, *sitting.notices])


def _check_choice(option: str, value: object, choices: tuple[str | None, ...]) -> None:
    if value not in choices:
        raise OptionError(f"--{option} cannot be `{value}`.{suggestion(str(value), filter(None, choices))}")


def _check_count(option: str, count: int | None) -> None:
    if count is not None and not (isinstance(count, Integral) and 1 <= count <= MOST_PAPERS):
        raise OptionError(f"--{option} must be a whole number from 1 to {MOST_PAPERS:,}.")


def _weak_plan(bank: str | None, seed: str | None, topics: Sequence[str], notices: list[str]) -> Plan:
    from qgen.practice.jobs import plan_weak_paper

    def note_left_out(error: QgenError) -> None:
        notices.append(f"Warning: a template is left out. {error}")

    return plan_weak_paper(bank, seed, topics, note_left_out)


def _generated(
    folder: Path, exam: Exam, students: tuple[str, ...], engine: str | None, notices: Sequence[str]
) -> GeneratedExam:
    paper = exam.papers[0]
    return GeneratedExam(
        folder=folder,
        files=tuple(sorted(folder.iterdir())),
        papers=tuple(paper.code for paper in exam.papers),
        students=students,
        class_size=len(exam.students),
        questions=len(paper.questions),
        marks=paper.marks,
        seed=exam.seed,
        engine=engine,
        notices=tuple(notices),
    )
