"""Writes the files that are generated from the code and the templates. Run: python docs/refresh.py"""

from pathlib import Path

from qgen.workflows.files import write_files
from qgen.workflows.new import schema_files

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    write_files(ROOT, schema_files())
