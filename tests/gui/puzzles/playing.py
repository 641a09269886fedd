from core.puzzles import find_kind
from gui.play.report import ReportDialog
from tests.gui import inspection


def solve(app):
    """Type the right answer."""
    kind, puzzle = find_kind(app.game.puzzle.kind), app.game.puzzle
    boxes = kind.show(puzzle).shape.boxes(kind.right_answer(puzzle))
    between = " " if puzzle.kind == "two-numbers" else ""
    app.type(between.join(boxes))
    app.click("Check")
    assert app.game.attempt.right


def answer(app, outcomes):
    """Solve a puzzle for each 1 and give one up for each 0, going on after each."""
    for outcome in outcomes:
        if app.buttons("Ready!"):
            app.click("Ready!")
        solve(app) if outcome == "1" else app.click("I don't know")
        app.click(app.board.view.next)


def result(app):
    return app.dialog(ReportDialog)


def assert_fits(app):
    needed = app.window.minimumSizeHint()
    assert needed.width() <= 1024
    assert needed.height() <= 640
    assert inspection.clipped(app.front) + inspection.rich(app.front) == []
