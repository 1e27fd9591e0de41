"""Writes the files that are generated from the code and the templates. Run: python docs/refresh.py"""

from pathlib import Path
from random import Random

import yaml

from qgen.authoring.library import Library
from qgen.authoring.template import Template
from qgen.engine.draw.variants import VariantDrawer
from qgen.workflows.files import write_files
from qgen.workflows.starter_files import schema_files

ROOT = Path(__file__).resolve().parent.parent
SYLLABUS = yaml.safe_load((ROOT / "docs" / "syllabus.yaml").read_bytes())


def mistake_codes(template: Template) -> set[str]:
    """From its mistakes, and from the conventions that it diagnoses."""
    rows = [row for table in template.tables.values() for row in table.rows if "says" in row.cells]
    of_conventions = {tag for row in rows for tag in row.cells.get("tags", ())}
    return of_conventions | {tag for mistake in template.mistakes for tag in mistake.spec.tags}


def _row(template: Template) -> str:
    question = VariantDrawer(template).draw(Random(0)).question
    skills = "; ".join(f"{number} {SYLLABUS['skills'][int(number)]}" for number in template.spec.skills)
    codes = " ".join(sorted(mistake_codes(template), key=lambda code: (code[0], int(code[1:]))))
    cells = [f"`{template.id}`", template.title, template.spec.difficulty, f"{question.marks:g}", skills, codes]
    return f"| {' | '.join(map(str, cells))} |"


def content_page() -> str:
    library = Library()
    templates = [library.template(name) for name in library.template_ids()]
    groups = ", ".join(f"{letter} for {group['about']}" for letter, group in SYLLABUS["mistakes"].items())
    lines = [
        "# Built-in content",
        "",
        f"The {len(templates)} templates cover the course's {len(SYLLABUS['skills'])} [skills](syllabus.yaml) and each "
        "of its mistakes. Level 1 is recall or one",
        "operation, and level 3 a long calculation. A mistake's code starts with",
        f"{groups}.",
        "`python docs/refresh.py` writes this page from the templates.",
        "",
        "## Banks",
        "",
        "| Bank | Description |",
        "|---|---|",
        *(f"| `{name}` | {library.bank(name).description} |" for name in library.files("question_banks")),
    ]
    for topic in sorted({template.topic for template in templates}):
        lines += ["", f"## Topic: {topic}", "", "| Template | Title | Level | Marks | Skills | Mistakes |"]
        lines += ["|---|---|---|---|---|---|", *(_row(template) for template in templates if template.topic == topic)]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    write_files(ROOT, schema_files() | {"docs/content.md": content_page().encode()})
