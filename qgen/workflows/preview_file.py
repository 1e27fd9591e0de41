"""One draw of a template as a file to look at: the exam's page, then its solution."""

from pathlib import Path

from msgspec.structs import replace

from qgen.authoring.library import Library
from qgen.engine.draw.papers import assemble
from qgen.engine.key.record import Cover, Exam, Question
from qgen.engine.solution.documents import exam_document, solutions_document
from qgen.workflows.files import write_whole


def write_preview(question: Question, library: Library, file: Path) -> None:
    """A PDF, or a web page if the file's name says so."""
    paper = assemble([question])
    exam = Exam(Cover(question.title), library.scheme("standard"), "", (paper,))
    solutions = solutions_document(exam, paper)
    if file.suffix.lower() == ".html":
        from qgen.render.web.html import document_html

        write_whole(file, document_html(solutions, library.layouts))
    else:
        from qgen.render.pdf.engine_choice import typeset_as_written
        from qgen.render.pdf.joiner import on_whole_sheets, pdf_of

        documents = [replace(exam_document(exam, paper), body=()), solutions]
        pdfs = typeset_as_written(documents, "auto", library.layouts, library.fonts)
        write_whole(file, pdf_of([page for result in pdfs for page in on_whole_sheets(result.content)]))
