"""Page layouts: sandboxed Jinja2 files, which a course's folder overrides by name."""

import traceback
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from types import FunctionType, MethodType
from typing import Any, ClassVar
from zlib import crc32

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateNotFound, Undefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import Call, Expr, Template
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup
from msgspec import Struct

from qgen.document.paper import Document
from qgen.errors import Place, QgenError
from qgen.phrases import counted
from qgen.render.fitting import box_size, might_fill_a_page
from qgen.render.printer import Printer
from qgen.scores import marks_text

_BUILT_IN = Path(__file__).with_name("layouts")
_BUILT_IN_FOLDERS = (_BUILT_IN, _BUILT_IN / "answering", _BUILT_IN / "results", _BUILT_IN / "apps")
"""A layout is known by its file's name alone, so a course keeps its own in one folder."""
_RENEW = f"copy the file from under {_BUILT_IN} again and redo your changes"
_FUNCTIONS = (FunctionType, MethodType)
_REMEMBERED = 4096
"""Papers of one class share most of their text, which is printed once."""


@cache
def _built_in_files(suffix: str) -> dict[str, Path]:
    return {file.name: file for folder in _BUILT_IN_FOLDERS for file in folder.glob(f"*.{suffix}")}


class _Loader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        """A course's stylesheet follows the built-in one of its name, so that it need hold only what it changes."""
        source, file, is_current = super().get_source(environment, template)
        built_in = _built_in_files("css").get(template) if template.endswith(".css") else None
        if built_in and Path(file) != built_in:
            # On one line, so that errors give the course's own line numbers.
            source = " ".join(built_in.read_text(encoding="utf-8").splitlines()) + source
        return source, file, is_current


class _EscapedOnce(CodeGenerator):
    def _output_child_pre(self, node: Expr, frame: Frame, finalize: CodeGenerator._FinalizeInfo) -> None:
        """The environment's `finalize` has escaped every value, so Jinja need not copy each one again."""
        self.write(f"({finalize.src}")


class _DirectCalls(_EscapedOnce):
    def visit_Call(self, node: Call, frame: Frame, forward_caller: bool = False) -> None:
        """No function that the built-in layouts call takes Jinja's context, so none need be asked whether it does."""
        self.write("_call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Template(self, node: Template, frame: Frame | None = None) -> None:
        self.writeline("from operator import call as _call")
        super().visit_Template(node, frame)


class _BuiltInOnly(Environment):
    """For a course with no layouts of its own, where there is nothing for a sandbox to check."""

    code_generator_class = _DirectCalls


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's checks are slow enough to matter for a class, so what they have passed once is remembered."""

    code_generator_class = _EscapedOnce
    _safe_fields: ClassVar[set[tuple[type, str]]] = set()

    def getattr(self, obj: Any, attribute: str) -> Any:
        if (type(obj), attribute) in self._safe_fields:
            return getattr(obj, attribute)
        value = super().getattr(obj, attribute)
        if isinstance(obj, Struct | tuple) and not (callable(value) or isinstance(value, Undefined)):
            self._safe_fields.add((type(obj), attribute))
        return value

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        """A `partial` is one of the functions that qgen gives to layouts."""
        if type(obj) is not partial:
            return super().call(context, obj, *args, **kwargs)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return obj(*args, **kwargs)


class _CompiledLayouts(FileSystemBytecodeCache):
    """Keeps the built-in layouts' bytecode in the user's own temporary folder. Compiling takes a tenth of a command."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _compiled_layouts(printer: Printer) -> _CompiledLayouts | None:
    """None if there is no safe folder. Bytecode depends on this module, and on the printer that escapes constants."""
    made_by = f"{type(printer).__name__}-{jinja2.__version__}-{crc32(Path(__file__).read_bytes())}"
    with suppress(OSError, RuntimeError):
        return _CompiledLayouts(pattern=f"qgen-{made_by}-%s")
    return None


def _printed_once(known: dict[object, Markup] | None, *key: Hashable, caller: Callable[[], Markup]) -> Markup:
    """The body of a `call` block that depends on nothing but `key`."""
    if known is None:
        return caller()
    if (printed := known.get(key)) is None:
        if len(known) >= _REMEMBERED:
            known.clear()
        printed = known[key] = caller()
    return printed


@lru_cache(maxsize=16)
def _environment(printer: Printer, layouts: Path | None) -> Environment:
    """Whatever a layout prints is escaped for the printer's format, unless it is `Markup`."""
    remembered = lru_cache(maxsize=_REMEMBERED)
    text = remembered(lambda plain: Markup(printer.text(plain)))
    blocks = remembered(lambda content: Markup(printer.blocks(content)))
    inlines = remembered(lambda content: Markup(printer.inlines(content)))
    environment = (_Sandbox if layouts else _BuiltInOnly)(
        loader=_Loader([layouts, *_BUILT_IN_FOLDERS] if layouts else _BUILT_IN_FOLDERS, encoding="utf-8-sig"),
        variable_start_string="<<",
        variable_end_string=">>",
        block_start_string="<%",
        block_end_string="%>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        autoescape=True,
        optimized=False,
        bytecode_cache=None if layouts else _compiled_layouts(printer),
        finalize=lambda value: value if isinstance(value, Markup) else text(str(value)),
    )
    # A course's layout may print anything there, such as the student's name.
    environment.globals["printed_once"] = partial(_printed_once, None if layouts else {})
    environment.filters.update(
        blocks=lambda content: blocks(tuple(content)),
        inlines=lambda content: inlines(tuple(content)),
        marks=lambda marks: counted(float(marks_text(marks)), "mark"),
        marks_text=marks_text,
        box_size=box_size,
        might_fill_a_page=might_fill_a_page,
        millimetres=remembered(lambda length: Markup(f"{float(length):g}mm")),
    )
    return environment


def fill_layout(printer: Printer, layouts: Path | None, name: str, /, **values: object) -> str:
    """The named layout, from `layouts` if it is there, filled with `values`. Raises `QgenError` at its faulty line."""
    values = {name: partial(value) if isinstance(value, _FUNCTIONS) else value for name, value in values.items()}
    try:
        return _environment(printer, layouts).get_template(name).render(values)
    except (
        TemplateError,
        TypeError,
        ValueError,
        ArithmeticError,
        LookupError,
        AttributeError,
        RecursionError,
    ) as error:
        # Jinja puts the layout's own lines into the traceback.
        frames = traceback.extract_tb(error.__traceback__)
        places = [Place(frame.filename, frame.lineno) for frame in frames if not frame.filename.endswith(".py")]
        place = places[-1] if places else Place(str(layouts or name))
        cause = f"there is no file {error.name}" if isinstance(error, TemplateNotFound) else str(error).rstrip(".")
        step = f" If you copied it from an earlier release, {_RENEW}." if layouts else ""
        raise QgenError(f"Cannot use this layout: {cause}.{step}", place) from error


def has_own_layout(layouts: Path | None, suffix: str) -> bool:
    """Whether the course's folder has a layout file with this suffix."""
    return bool(layouts and any(layouts.glob(f"*.{suffix}")))


def own_lines(layouts: Path | None, suffix: str) -> Iterator[tuple[Place, str]]:
    """The lines of the course's layouts with this suffix, less those that it has copied from the built-in ones."""
    for file in sorted(layouts.glob(f"*.{suffix}")) if layouts else ():
        built_in = _built_in_files(suffix).get(file.name)
        copied = set(built_in.read_bytes().splitlines()) if built_in else set()
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            if line not in copied:
                yield Place(str(file), number), line.decode("utf-8", "replace")


def refuse_left_out(documents: Sequence[Document], layouts: Path | None, suffix: str) -> None:
    """Raises `QgenError` if the course's layouts with this suffix would leave out something that a document holds."""
    if not (layouts and (own := {file.name: file for file in layouts.glob(f"*.{suffix}")})):
        return
    built_in = _built_in_files(suffix)
    written = b"".join(file.read_bytes() for file in (built_in | own).values())
    # A page on a screen loses nothing with its cover.
    fields = ("logo", "formula_sheet") if suffix == "html" else ("logo", "formula_sheet", "cover_page")
    asked = {name for name in fields for each in documents if getattr(each, name)}
    asked |= {"section_instructions" for each in documents for one in each.questions if one.section_instructions}
    for field in sorted(asked):
        if (use := f".{field}".encode()) not in written:
            replaced = next(name for name, file in built_in.items() if use in file.read_bytes())
            message = f"This layout does not print the paper's `{field}`. Take that out of the bank, or {_RENEW}."
            raise QgenError(message, Place(str(own[replaced])))
