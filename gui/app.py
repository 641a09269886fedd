"""``ingenio``: opens the window.

Qt and the window's modules are imported inside the functions, so that `gui.quick_import` can
choose their order and hold the garbage collector back meanwhile.
"""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from core import __version__
from core.errors import UserError
from core.i18n import Translator, set_language, system_language
from gui.quick_import import import_qt, no_collections

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from gui.main_window import MainWindow

_ = Translator("app")


class Arguments:
    """What the command line asks for."""

    lang: str | None = None
    open = "home"
    seed: int | None = None


def main(argv: Sequence[str] | None = None) -> int:
    """Run the app until its window is closed."""
    args = read_arguments(argv)
    app = create_application()
    with open_window(args):
        return app.exec()


def read_arguments(argv: Sequence[str] | None) -> Arguments:
    """Parse the command line, or exit with status 2 and the cause."""
    set_language(system_language())
    words = sys.argv[1:] if argv is None else argv
    args = Arguments()
    if not words:  # a double click, which need not wait for a parser
        return args
    from core.arguments import Parser, take_language

    import_qt()
    from gui import catalog

    try:
        args.lang, words = take_language(words)
        set_language(args.lang or system_language())
        parser = Parser(prog="ingenio", description=_("Number, word and quiz games."))
        parser.add_argument(
            "--open",
            choices=list(catalog.BY_ID),
            metavar="ID",
            help=_("the page to start on: {pages}", pages=", ".join(catalog.BY_ID)),
        )
        parser.add_seed()
        return parser.parse_args(words, args)
    except UserError as error:
        print(error, file=sys.stderr)
        raise SystemExit(2) from error


def create_application() -> "QApplication":
    import_qt()
    from PySide6.QtWidgets import QApplication

    app = QApplication(["ingenio", "-style", "Fusion"])  # the style that the theme is made for
    app.setApplicationName("Ingenio")
    app.setApplicationVersion(__version__)
    # Qt's loop would hold Ctrl-C back until the next click. Every move is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return app


@contextmanager
def open_window(args: Arguments) -> Iterator["MainWindow"]:
    """Show the main window on the user's store, and close the store afterwards."""
    with no_collections():
        from core.storage import paths
        from core.storage.store import Store
        from gui import notices
        from gui.context import Context
        from gui.main_window import MainWindow

    notices.start_log(paths.home())
    with Store() as store:
        with notices.failure_to_start_shown(store.folder), no_collections():
            context = Context(store, args.seed)
            window = MainWindow(context, args.open, args.lang)
            window.show()
        notices.show_errors(context)
        try:
            yield window
        finally:
            from gui import tasks

            tasks.stop_all()
