"""Reads the scans among what was handed in, and adds the pages that a results folder holds already."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from qgen.errors import Place, QgenError
from qgen.render.pdf.page_marks import BOXES_FILE
from qgen.workflows.intake.gathering import Found, is_scan
from qgen.workflows.intake.key_choice import KeyedPaths
from qgen.workflows.intake.scans.accounting import PageAccount, account_for
from qgen.workflows.intake.scans.page_rulings import PageRulings
from qgen.workflows.intake.scans.printed_class import PrintedClass
from qgen.workflows.intake.scans.scan_files import scan_files
from qgen.workflows.intake.scans.scanned_sheets import scanned_submissions
from qgen.workflows.intake.scans.store import INDEX_FILE, ScannedPage, ScanStore
from qgen.workflows.intake.submission import Submission, Unusable
from qgen.workflows.parallel import Progress

_LIBRARIES = ("cv2", "onnxruntime", "PIL", "pi_heif", "rapidocr", "zxingcpp")


class ScanIntake(NamedTuple):
    found: list[Found]
    account: PageAccount | None = None
    """None where no page of this exam has been scanned."""


def require_scan_extra() -> None:
    """Raises `QgenError`, which says what to install, if the libraries for images are missing."""
    if not all(map(find_spec, _LIBRARIES)):
        raise QgenError('Scans need more libraries. In qgen\'s folder, run: pip install ".[scan]"')


def with_scans(
    found: Sequence[Found], keyed: KeyedPaths, store_folder: Path | None, rulings: PageRulings, progress: Progress
) -> ScanIntake:
    """What gathering found, with each scan of this exam replaced by the submissions that all its pages make up.

    Pages are kept in `store_folder`, if there is one. A PDF or image that shows nothing of this exam, such as a photo
    that came with a typed sheet, stays as it was found. Raises `QgenError` if scans are given but cannot be read.
    """
    others = [item for item in found if not _is_picture(item)]
    pictures = [item for item in found if isinstance(item, Unusable) and _is_picture(item)]
    pictures = [item for item in pictures if not Path(item.place.file).with_name(INDEX_FILE).exists()]
    is_wanted = any(map(is_scan, map(str, keyed.paths))) or not any(isinstance(item, Submission) for item in others)
    has_store = store_folder is not None and (store_folder / INDEX_FILE).exists()
    can_read = (keyed.key.parent / BOXES_FILE).exists() and all(map(find_spec, _LIBRARIES))
    if not (is_wanted or has_store or can_read):
        return ScanIntake(list(found))
    printed = PrintedClass.of(keyed.exam, keyed.key.parent)
    with TemporaryDirectory(prefix="qgen-") as scratch:
        store = ScanStore(store_folder or Path(scratch, "store"))
        if pictures or any(ruling.number for ruling in rulings.pages.values()):
            others += _read(pictures, keyed.paths, store, printed, rulings, Path(scratch), progress)
    account = account_for(pages_to_account_for(store, rulings), rulings, keyed.exam, printed)
    reported = {item.place for item in others}
    if not (account.students or account.waiting):
        # A picture that seems to be blank paper may be a faint photo of somebody's answers.
        return ScanIntake([*others, *(item for item in pictures if item.place not in reported)])
    scanned = scanned_submissions(account, printed)
    return ScanIntake([*others, *(item for item in scanned if item.place not in reported)], account)


def pages_to_account_for(store: ScanStore, rulings: PageRulings) -> list[ScannedPage]:
    """The pages of the files that are scans of an exam. Where there are any, a lone picture counts too.

    A scanner may save each page as a file, and one without a code may then be a student's own sheet.
    """
    own = {page.id for page in _recognised_pages(store, rulings)}
    has_scans = any(store.pages[page].state != "blank" for page in own)
    return [page for page in store.pages.values() if page.id in own or (has_scans and is_scan(page.source))]


def _recognised_pages(store: ScanStore, rulings: PageRulings) -> list[ScannedPage]:
    """The store's pages, less those of files that show no mark of any exam and that nobody has ruled on."""
    files = {_file_of(page.id) for page in store.pages.values() if page.state not in ("unknown", "damaged", "blank")}
    files |= set(map(_file_of, rulings.pages))
    return [page for page in store.pages.values() if page.state == "blank" or _file_of(page.id) in files]


def _file_of(page_id: str) -> str:
    return page_id.partition("-")[0]


def _is_picture(item: Found) -> bool:
    return isinstance(item, Unusable) and item.is_other_file and is_scan(item.place.file)


def _read(
    pictures: Sequence[Unusable],
    named: Sequence[Path],
    store: ScanStore,
    printed: PrintedClass,
    rulings: PageRulings,
    scratch: Path,
    progress: Progress,
) -> list[Unusable]:
    """Reads the files into the store, and returns those that are no scans of an exam."""
    require_scan_extra()
    from qgen.workflows.intake.scans.batches import assigned_pages, pages_of, read_into

    unread = {item.place.file: item for item in pictures}
    unread |= {
        str(path): Unusable(Place(str(path)), "There is no such file.", ())
        for path in named
        if is_scan(str(path)) and not path.exists()
    }
    pages = {}
    for file in scan_files(pictures, scratch):
        try:
            pages[file.found.place.file] = pages_of(file)
        except QgenError as error:
            unread[file.found.place.file] = replace(file.found, message=error.message)
    read_into(store, [page for listed in pages.values() for page in listed], printed, progress)
    read_into(store, list(assigned_pages(store, rulings, printed)), printed, progress)
    own = {page.id for page in _recognised_pages(store, rulings)}
    for name, listed in pages.items():
        if listed and all(page.id in own for page in listed):
            del unread[name]
        else:
            cure = f"If it is one, scan it again, or assign page {listed[0].id} under `pages:` in decisions.yaml."
            message = f"This is no answer sheet, and shows no page of this exam. {cure if listed else ''}"
            unread[name] = replace(unread[name], message=message.strip())
    return list(unread.values())
