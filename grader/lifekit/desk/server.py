"""Putting the desk together, and running it."""

import gc
import logging
import secrets
from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response
from waitress.server import create_server

from lifekit.classroom.acts import UnseenChangeError
from lifekit.desk.gate import Gate, confine_page
from lifekit.desk.live_class import LiveClass
from lifekit.desk.live_reports import report_routes
from lifekit.desk.report_keeper import ReportKeeper
from lifekit.desk.saving import saving_routes
from lifekit.desk.screens import screen_routes
from lifekit.desk.tutoring import question_routes
from lifekit.model.errors import LifekitError
from lifekit.model.visible import BLOCK_CHARS, shown

_LOOPBACK = "127.0.0.1"
_LARGEST_REQUEST_BYTES = 4 << 20
_THREADS = 8


def make_desk(live: LiveClass, token: str, who: str, on_save: Callable[[], None]) -> Flask:
    app = Flask("lifekit.desk")
    app.config["MAX_CONTENT_LENGTH"] = app.config["MAX_FORM_MEMORY_SIZE"] = _LARGEST_REQUEST_BYTES
    app.register_blueprint(screen_routes(live, who))
    app.register_blueprint(saving_routes(live, who, on_save))
    app.register_blueprint(report_routes(live))
    app.register_blueprint(question_routes(live))
    app.register_error_handler(LifekitError, _refusal)
    app.register_error_handler(OSError, _refusal)
    app.after_request(confine_page)
    app.wsgi_app = Gate(app.wsgi_app, token)  # type: ignore[method-assign]
    return app


def run_desk(folder: Path, port: int, who: str, announce: Callable[[str], None]) -> None:
    """Until it is interrupted."""
    live = LiveClass(folder.absolute())
    live.look()  # Refuses a folder with no results, and makes the first page quick.
    gc.freeze()  # The collector need not search the whole class again and again.
    token = secrets.token_hex(16)
    keeper = ReportKeeper(live.folder)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            make_desk(live, token, who, keeper.wake),
            host=_LOOPBACK,
            port=port,
            threads=_THREADS,
            max_request_body_size=_LARGEST_REQUEST_BYTES,
        )
    except OSError as error:
        raise LifekitError(f"Cannot use port {port}: {error.strerror}. Try another.") from error
    with keeper.running():
        announce(f"http://{_LOOPBACK}:{server.effective_port}/{token}/")  # type: ignore[union-attr]
        server.run()


def _refusal(error: Exception) -> Response:
    status = 409 if isinstance(error, UnseenChangeError) else 400
    return Response(shown(str(error), BLOCK_CHARS), status, mimetype="text/plain")
