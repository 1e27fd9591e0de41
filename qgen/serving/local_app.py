"""A Flask app that answers only its own pages, serves its scripts and explains its errors."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, send_from_directory
from werkzeug.exceptions import HTTPException

from qgen.errors import QgenError
from qgen.serving.request_guards import refuse_other_sites, with_safe_headers

MAX_REQUEST_BYTES = 2_000_000
_SHARED_SCRIPTS = Path(__file__).parent.parent / "render" / "layouts" / "answering"


def local_app(scripts: Path, page: Callable[..., str]) -> Flask:
    """An app with no pages yet.

    The files in `scripts` are at `/scripts/NAME.js`, and qgen's shared ones at `/scripts/shared/NAME.js`.
    `page(layout, **values)` fills a layout, and must supply the `links` that app.html shows. A `QgenError` in a route
    becomes a page with its message and the status 422.
    """
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.before_request(refuse_other_sites)
    app.after_request(with_safe_headers)

    @app.get("/scripts/<name>.js", defaults={"folder": scripts})
    @app.get("/scripts/shared/<name>.js", defaults={"folder": _SHARED_SCRIPTS}, endpoint="shared_script")
    def script(folder: Path, name: str) -> Response:
        # The type is stated because Windows's registry may call .js text/plain, which a browser will not run.
        return send_from_directory(folder, f"{name}.js", mimetype="text/javascript")

    @app.get("/ping")
    def ping() -> tuple[str, int]:
        """An empty answer, which the others are timed against."""
        return "", 204

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[str, int]:
        return page("app_error.html", title=error.name.capitalize(), message=error.description), error.code or 500

    @app.errorhandler(QgenError)
    def failed(error: QgenError) -> tuple[str, int]:
        return page("app_error.html", title="That could not be done", message=str(error)), 422

    return app
