"""What the import dialog shows before it has anything to read."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from core.i18n import Translator
from core.questions import export
from core.questions.model import Question
from core.questions.rules import true_and_false
from gui import theme
from gui.questions.invitation import invitation
from gui.widgets.basics import Button, centred, column, row
from gui.widgets.table import Table

_ = Translator("banks")

Action = Callable[[], object]


def examples() -> list[Question]:
    planets = (_("Mars"), _("Jupiter"), _("Venus"), _("Saturn"))
    return [
        Question(_("Which is the largest planet?"), planets, 1, 2, _("Science")),
        Question(_("The Sun is a star."), true_and_false(), 0, 1, _("Science")),
    ]


def start_page(save_template: Action, paste: Action, choose: Action) -> QWidget:
    headers, *rows = (line[:6] for line in export.to_rows(examples()))
    example = Table(_("Example"), headers, rows, whole=True)
    example.setSelectionMode(Table.SelectionMode.NoSelection)
    return invitation(
        "open",
        _("Drop a file of questions here"),
        _(
            "A test in Word or in text, Moodle XML, GIFT, Aiken, JSON, or a table such as this "
            "one in CSV, Excel or LibreOffice:"
        ),
        centred(column(example), theme.scaled(760)),
        row(
            None,
            Button(_("Save a template…"), save_template, icon="save", big=True),
            Button(_("Paste"), paste, icon="copy", big=True),
            Button(_("Choose a file…"), choose, "primary", icon="open", big=True),
            None,
        ),
    )
