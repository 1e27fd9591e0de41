"""Serves the app on this machine alone."""

import importlib
import logging

from waitress.server import BaseWSGIServer, create_server

from qgen.errors import QgenError
from qgen.practice.app import MAX_REQUEST_BYTES, create_app
from qgen.practice.tutor import Tutor

_LOOPBACK = "127.0.0.1"


def open_server(tutor: Tutor, port: int) -> tuple[BaseWSGIServer, str]:
    """The server, ready to run, and its address. Port 0 is any free one."""
    # One thread takes requests in turn, so the history and the learner need no locks, and a queue is no fault.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    app = create_app(tutor)
    try:
        server = create_server(app, host=_LOOPBACK, port=port, threads=1, max_request_body_size=MAX_REQUEST_BYTES)
    except OSError as error:
        raise QgenError(f"Cannot use port {port}: {error.strerror}. Leave out --port to get a free one.") from None
    assert isinstance(server, BaseWSGIServer)
    importlib.import_module("qgen.maths.symbolic")  # SymPy, which would otherwise load during some request
    # Setting the first question and showing it loads the history, the libraries and the layouts.
    app.test_client().get("/", follow_redirects=True)
    tutor.stock.start_filling()
    return server, f"http://{_LOOPBACK}:{server.getsockname()[1]}/"
