"""The web app: its front door, the progress page, the start of a mock exam, and errors."""

from flask import Flask, abort, redirect, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from qgen.errors import QgenError
from qgen.practice.guards import refuse_other_sites, with_safe_headers
from qgen.practice.journal import NoSuchPaper
from qgen.practice.pages import page
from qgen.practice.paper_routes import paper_routes, to_paper
from qgen.practice.plans import LONGEST_MOCK_IN_MINUTES, suggested_minutes
from qgen.practice.progress import progress_of
from qgen.practice.transfer import exported
from qgen.practice.tutor import Tutor

MAX_REQUEST_BYTES = 2_000_000


def create_app(tutor: Tutor) -> Flask:
    app, journal = Flask(__name__), tutor.journal
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.before_request(refuse_other_sites)
    app.before_request(tutor.stock.stir)
    app.after_request(with_safe_headers)
    app.register_blueprint(paper_routes(tutor))

    @app.get("/")
    def resume() -> Response:
        mock = journal.running_mock()
        return to_paper(mock.id if mock else tutor.current())

    @app.get("/ping")
    def ping() -> tuple[str, int]:
        """An empty answer, which the others are timed against."""
        return "", 204

    @app.get("/mock")
    def offer_mock() -> Response | str:
        if mock := journal.running_mock():
            return to_paper(mock.id)
        with tutor.stock.drawing:
            minutes = suggested_minutes(tutor.catalogue)
        return page("mock.html", catalogue=tutor.catalogue, minutes=minutes, longest=LONGEST_MOCK_IN_MINUTES)

    @app.post("/mock")
    def start_mock() -> Response:
        minutes = request.form.get("minutes", 0, int)
        if not 1 <= minutes <= LONGEST_MOCK_IN_MINUTES:
            abort(400, f"Give the time as a whole number of minutes, from 1 to {LONGEST_MOCK_IN_MINUTES}.")
        return to_paper(tutor.start_mock(minutes))

    @app.get("/progress")
    def progress() -> str:
        journal.running_mock()  # hands in one whose time is up
        today = tutor.today()
        report = progress_of(journal, tutor.catalogue, today)
        return page("progress.html", progress=report, today=today, has_weak_spots=tutor.has_weak_spots())

    @app.post("/weak-paper")
    def weak_paper() -> Response:
        return to_paper(tutor.weak_paper(), "/print")

    @app.get("/export")
    def export() -> Response:
        disposition = {"Content-Disposition": f'attachment; filename="qgen-history-{tutor.today()}.json"'}
        return Response(exported(journal.history), mimetype="application/json", headers=disposition)

    @app.get("/reset")
    def offer_reset() -> str:
        return page("reset.html", attempts=journal.history.attempt_count())

    @app.post("/reset")
    def reset() -> Response:
        if request.form.get("confirmed") != "yes":
            abort(400, "Nothing was deleted. Tick the box to confirm.")
        journal.reset()
        return redirect("/progress", 303)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[str, int]:
        return page("error.html", title=error.name.capitalize(), message=error.description), error.code or 500

    @app.errorhandler(QgenError)
    def failed(error: QgenError) -> tuple[str, int]:
        status = 404 if isinstance(error, NoSuchPaper) else 422
        return page("error.html", title="That could not be done", message=str(error)), status

    return app
