"""Importing 50,000 questions in each format: ``python -m tests.benchmarks.questions [FORMAT...]``.

The peer is the usual Python way to get the same questions' raw fields, with no checks: the standard
library's `csv.DictReader`, `json.loads` or ElementTree, or openpyxl in its read-only mode. GIFT,
Aiken and typed tests have no maintained parser, so they are set against `csv.DictReader` too. For
Moodle XML, the peer also passes each text through Beautiful Soup.

Times are CPU time. Memory is the most that Python's objects took at once, by tracemalloc.
"""

import csv
import io
import json
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
from bs4 import BeautifulSoup
from latex2mathml.converter import convert

from core.i18n import set_language
from core.questions import export
from core.questions.banks import Banks
from core.questions.importer import read_data
from core.questions.model import LETTERS, Question
from core.storage.store import Store
from tests.core.reading.workbook_files import xlsx

COUNT = 50_000


def bank(count):
    return [
        Question(
            f"¿Cuál de estas ciudades tenía {n} habitantes, según el censo de aquel año?",
            tuple(f"{city} {n}" for city in ("Bogotá", "San José", "València", "A Coruña")),
            n % 4,
            n % 15 + 1,
            f"Geografía {n // 500}",
            f"El censo número {n} lo dejó por escrito.",
        )
        for n in range(count)
    ]


def to_aiken(questions):
    lines = []
    for question in questions:
        options = (f"{LETTERS[index]}) {text}" for index, text in enumerate(question.answers))
        lines += [question.text, *options, f"ANSWER: {LETTERS[question.correct]}", ""]
    return "\n".join(lines).encode()


def to_json(questions):
    results = [
        {
            "type": "multiple",
            "difficulty": "easy",
            "category": q.category,
            "question": q.text,
            "correct_answer": q.answers[q.correct],
            "incorrect_answers": q.answers[: q.correct] + q.answers[q.correct + 1 :],
        }
        for q in questions
    ]
    return json.dumps({"results": results}).encode()


def to_own_json(questions):
    items = [
        {"pregunta": q.text, "opciones": q.answers, "correcta": q.correct, "tema": q.category}
        for q in questions
    ]
    return json.dumps({"preguntas": items}, ensure_ascii=False).encode()


def to_typed(questions):
    lines = []
    for number, q in enumerate(questions, 1):
        marks = ["*" * (index == q.correct) for index in range(len(q.answers))]
        options = map("{}) {} {}".format, LETTERS.lower(), q.answers, marks)
        lines += [f"{number}. {q.text}", *options, ""]
    return "\n".join(lines).encode()


def to_moodle(questions):
    """Each text is a paragraph of HTML, as Moodle's editor writes it."""

    def html(tag, text, more=""):
        return f'<{tag}{more} format="html"><text><![CDATA[<p>{text}</p>]]></text></{tag}>'

    parts = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
    for q in questions:
        parts += ['<question type="multichoice">', html("questiontext", f"<b>{q.text}</b>")]
        parts += [html("generalfeedback", q.explanation), "<single>true</single>"]
        for index, answer in enumerate(q.answers):
            parts.append(html("answer", answer, f' fraction="{100 * (index == q.correct)}"'))
        parts.append("</question>")
    return "\n".join([*parts, "</quiz>"]).encode()


def soup_texts(data):
    texts = ElementTree.fromstring(data).iter("text")
    return [BeautifulSoup(text.text, "html.parser").get_text() for text in texts]


def megabytes(data):
    tracemalloc.start()
    read_data(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def to_xlsx(questions):
    return xlsx(csv.reader(io.StringIO(export.to_csv(questions).decode("utf-8-sig"))))


def dict_reader(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def openpyxl_rows(data):
    return list(openpyxl.load_workbook(io.BytesIO(data), read_only=True).active.values)


def seconds(work, *arguments, runs=3):
    """The least CPU time of some runs."""
    times = []
    for _run in range(runs):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def report_with_formulas():
    """What ``questions check --json`` does with Moodle XML that has five formulas a question."""

    def formula(n):
        return rf"\dfrac{{{n}x^2 + {n % 97}}}{{\sqrt{{y - {n % 89}}}}}"

    sources = [[formula(5 * n + at) for at in range(5)] for n in range(COUNT // 10)]
    written = ([rf"\({source}\)" for source in each] for each in sources)
    data = to_moodle([Question(f"Deriva {text}", tuple(rest), 0) for text, *rest in written])
    ours = seconds(lambda: json.dumps(read_data(data).to_json()), runs=1)
    theirs = seconds(lambda: [convert(source) for each in sources for source in each], runs=1)
    print(
        f"\nThe JSON report of 5,000 questions whose 25,000 formulas differ in their numbers takes "
        f"{ours:.2f} s, {ours / theirs:.2g}× latex2mathml's time for the formulas alone."
    )


def main():
    set_language("en")
    questions = bank(COUNT)
    as_csv = export.to_csv(questions)
    print("| Format | Size | 5,000 | 50,000 | Growth | Memory | Growth | Peer | Against the peer |")
    print("|---|---|---|---|---|---|---|---|---|")
    for name, write, peer_name, peer in (
        ("Moodle XML", to_moodle, "ElementTree and Beautiful Soup", soup_texts),
        ("Typed test", to_typed, "csv.DictReader", lambda _data: dict_reader(as_csv)),
        ("CSV", export.to_csv, "csv.DictReader", dict_reader),
        ("GIFT", export.to_gift, "csv.DictReader", lambda _data: dict_reader(as_csv)),
        ("Aiken", to_aiken, "csv.DictReader", lambda _data: dict_reader(as_csv)),
        ("JSON", to_own_json, "json.loads", json.loads),
        ("Open Trivia DB", to_json, "json.loads", json.loads),
        ("xlsx", to_xlsx, "openpyxl", openpyxl_rows),
    ):
        if sys.argv[1:] and name not in sys.argv[1:]:
            continue
        data, tenth = write(questions), write(questions[: COUNT // 10])
        assert len(read_data(data).questions) == COUNT
        ours, small = seconds(read_data, data, runs=2), seconds(read_data, tenth)
        theirs = seconds(peer, data, runs=1 if name in ("xlsx", "Moodle XML") else 3)
        memory = megabytes(data)
        print(
            f"| {name} | {len(data) / 1e6:.1f} MB | {small:.2f} s | {ours:.2f} s "
            f"| {ours / small:.1f}× | {memory:.0f} MB | {memory / megabytes(tenth):.1f}× "
            f"| {peer_name} | {ours / theirs:.2g}× |",
            flush=True,
        )
    report_with_formulas()
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
        banks = Banks(store)
        saving = seconds(banks.create, "Bank", questions, runs=1)
        loading = seconds(banks.questions, banks.all()[0].id)
    print(f"\nSaving them as a bank takes {saving:.2f} s, and loading it {loading:.2f} s.")


if __name__ == "__main__":
    main()
