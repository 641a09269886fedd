import threading

from core.errors import UserError
from gui import tasks
from gui.tasks import Task, TaskBar
from gui.widgets.basics import Button, Label, discard


def bar_on(app):
    bar = TaskBar()
    app.page.body.addWidget(bar)
    return bar


def endless(progress):
    while True:
        progress.report(1, 2)
        threading.Event().wait(0.001)


def test_work_runs_elsewhere_and_its_result_arrives_here(app):
    seen = []
    bar = bar_on(app)
    bar.run(
        lambda progress: threading.get_ident(), lambda it: seen.extend((it, threading.get_ident()))
    )
    app.settle()
    assert seen[0] != seen[1] == threading.get_ident()
    assert not bar.busy


def test_bad_input_goes_to_the_handler(app):
    def refuse(progress):
        raise UserError("no")

    seen = []
    bar_on(app).run(refuse, seen.append, lambda error: seen.append(str(error)))
    app.settle()
    assert seen == ["no"]


def test_another_error_is_not_swallowed(app, qtbot):
    with qtbot.capture_exceptions() as raised:
        bar_on(app).run(lambda progress: 1 / 0, print)
        app.settle()
    assert [kind for kind, *_rest in raised] == [ZeroDivisionError]


def test_cancel_a_newer_task_and_deletion_each_stop_the_work(app):
    seen, bar = [], bar_on(app)
    bar.run(endless, seen.append)
    app.until(bar.isVisible)
    app.click("Cancel")
    bar.run(endless, seen.append)
    bar.run(lambda progress: "newer", seen.append)
    app.settle()
    bar.run(endless, seen.append)
    discard(bar)
    app.settle()
    assert seen == ["newer"]


def test_a_click_is_painted_before_its_work_begins(app):
    order = []

    class Answer(Label):
        def paintEvent(self, event):
            order.append(self.text())

    def clicked():
        Task(answer, lambda progress: order.append("work"), print)
        answer.setText("answered")

    answer, button = Answer("waiting"), Button("Go", clicked)
    app.page.header.addWidget(answer)
    app.page.header.addWidget(button)
    app.settle()
    app.click(button)
    assert order.index("answered") < order.index("work")


def test_work_waits_at_a_check_until_the_window_has_caught_up(app, monkeypatch):
    monkeypatch.setattr(tasks, "_LONGEST_WAIT_SECONDS", 60)
    order = []

    def work(progress):
        tasks.post(lambda: order.append("window"))
        progress.check()
        order.append("work")

    bar_on(app).run(work, order.append)
    app.settle()
    assert order == ["window", "work", None]


def test_work_goes_on_while_the_window_waits_for_it(app, monkeypatch):
    monkeypatch.setattr(tasks, "_TURN_SECONDS", 0)
    finished, seen = threading.Event(), []

    def work(progress):
        tasks.post(lambda: seen.append(finished.wait(30)))
        for _ in range(1000):
            progress.check()
        finished.set()

    bar_on(app).run(work, seen.append)
    app.settle()
    assert seen == [True, None]
