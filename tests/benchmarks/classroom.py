"""400 pupils answer within one second, in the real window and against a bare aiohttp echo.

The pupils are another process, on loopback. Linux only, as it reads the peak of memory in /proc.
"""

import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

from tests.benchmarks.fresh import in_fresh_process

PUPILS, QUESTIONS, RUNS = 400, 5, 3
MODES = {"together": "Together", "pace": "Own pace"}
TICK_MS = 5
THIS = [sys.executable, "-m", "tests.benchmarks.classroom"]


async def pupils(url, mode):
    """Play a lesson, and print how many milliseconds each answer waited for its reply."""
    from tests.core.classroom.clients import clients

    dice, waits = random.Random(1), []

    async def answer(pupil, number):
        if mode != "echo":
            await pupil.sees(stage="asking", number=number)
        await asyncio.sleep(dice.random())
        start = time.perf_counter()
        error = await pupil.ask("answer", number=number, text=dice.choice("ABCD"))
        assert error is None, error
        waits.append(round(1000 * (time.perf_counter() - start), 2))
        if mode != "echo":
            await pupil.sees(stage="result")
        if mode == "pace":
            await pupil.ask("next", number=number)

    async with clients(url) as room:
        everyone = await asyncio.gather(*(room.join(f"Pupil {n + 1}") for n in range(PUPILS)))
        for number in range(QUESTIONS):
            await asyncio.gather(*(answer(pupil, number) for pupil in everyone))
    print(json.dumps(waits))


async def echo():
    """Reply to each message at once, and store nothing."""
    from aiohttp import web

    async def reply(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        async for message in socket:
            await socket.send_json({"reply": message.json()["id"]})
        return socket

    app = web.Application()
    app.router.add_get("/CODE/socket", reply)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=PUPILS).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}/CODE", flush=True)
    await asyncio.Event().wait()


def percentiles(waits):
    return statistics.median(waits), statistics.quantiles(waits, n=100)[-1]


def measure_echo():
    with subprocess.Popen([*THIS, "echo"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            return percentiles(json.loads(subprocess.check_output([*THIS, url, "echo"])))
        finally:
            server.terminate()


def measure(app, mode):
    """Return the median and 99th percentile waits, answers lost, longest stall and peak MiB."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from core.classroom import Lesson, Plan, deal
    from core.play.dice import Dice
    from gui.classroom._service import service_of

    stalls = []

    def run_until(condition):
        """Run the window's loop, noting the gaps between the ticks of a timer."""
        loop, ticks = QEventLoop(), [time.perf_counter()]

        def tick():
            ticks.append(time.perf_counter())
            stalls.append(1000 * (ticks[-1] - ticks[-2]))
            if condition() or ticks[-1] - ticks[0] > 60:
                loop.quit()

        timer = QTimer(interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        assert condition(), "the lesson is stuck"

    def rest(seconds):
        end = time.perf_counter() + seconds
        run_until(lambda: time.perf_counter() > end)

    def go_on():
        step = lesson.state.step
        service.act(lambda lesson: lesson.advance(step))

    plan = Plan(mode, "Quiz", "millionaire")
    lesson = Lesson.create(app.store, plan, deal(app.store, plan, QUESTIONS, Dice(1)))
    service = service_of(app.context)
    app.open("classroom")
    service.begin(lesson, "127.0.0.1")
    run_until(lambda: service.server)
    rest(1)
    assert app.page.playing
    stalls.clear()
    with subprocess.Popen([*THIS, service.server.urls[0], mode], stdout=subprocess.PIPE) as others:
        try:
            if mode == "together":
                run_until(lambda: len(lesson.state.seats) == PUPILS)
                for n in range(QUESTIONS):
                    rest(1)
                    go_on()
                    run_until(lambda n=n: all(n in s.marks for s in lesson.state.seats.values()))
                    go_on()
            run_until(lambda: others.poll() is not None)
            waits = json.loads(others.stdout.read())
        finally:
            others.kill()
    stored = sum(len(seat.marks) for seat in Lesson(app.store, lesson.id).state.seats.values())
    peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    return *percentiles(waits), PUPILS * QUESTIONS - stored, max(stalls), peak


def report():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    runs = {name: [] for name in ("echo", *MODES)}
    for _run in range(RUNS):
        runs["echo"].append(measure_echo())
        for mode in MODES:
            runs[mode].append(in_fresh_process(measure, mode))
    median, bare = map(statistics.median, zip(*runs["echo"], strict=True))
    print("| Server | Median reply | 99th percentile | To the echo's | Lost | Stall | Memory |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    print(f"| Bare aiohttp echo | {median:.1f} ms | {bare:.1f} ms | 1× | | | |")
    for mode, name in MODES.items():
        median, slow, _lost, stall, peak = map(statistics.median, zip(*runs[mode], strict=True))
        lost = sum(run[2] for run in runs[mode])
        print(
            f"| {name} | {median:.1f} ms | {slow:.1f} ms | {slow / bare:.0f}× | {lost} "
            f"| {stall:.0f} ms | {peak:.0f} MiB |"
        )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["echo"]:
            asyncio.run(echo())
        case [url, mode]:
            asyncio.run(pupils(url, mode))
        case _:
            import_module(THIS[-1]).report()  # a fresh process finds `measure` by its module
