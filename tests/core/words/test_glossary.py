import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.words import own
from core.words._clues import clue
from core.words.lists import Lists
from core.words.own import Reading

CARDS = {
    "isla": "tierra rodeada de agua",
    "delta": "boca de un río, ancha, con varios brazos",
    "arco iris": "siete colores: sale con sol y lluvia",
    "col·legi": "escuela - en catalán",
}


def typed(form, joint="\n"):
    return joint.join(form.format(n=n, w=w, d=d) for n, (w, d) in enumerate(CARDS.items(), 1))


FORMS = [
    *(f"{{w}}{mark}{{d}}" for mark in (": ", ":", " : ", " - ", " – ", "—", "–", " -- ", "- ")),
    *(f"{{w}}{mark}{{d}}" for mark in (" = ", "=", " → ", ".- ", "\t", ":\t", ";", ",", " | ")),
    "{n}. {w}: {d}",
    "{n}.\t{w} – {d}",
    "{n})\t{w}\t{d}",
    "{n};{w};{d}",
    "•\t{w}: {d}",
    "- **{w}**: {d}",
    "*   **{w}:** {d}",
    "**{w}** {d}",
    "**{n}. {w}** — {d}",
    "{w} (s. m.): {d}",
    '"{w}","{d}"',
    '"{w}: {d}"',
    "{w}: {d}\n",
    "{w}\n{d}\n",
    "{w}\n{d}",
    "{w}:\n  {d}",
    "## {w}\n\n{d}\n",
    "<b>{w}</b>\t<div>{d}&nbsp;</div>",
    "{d}\t{w}",
    "{w}, {d}",
    "tema uno\t{w}\t{d}",
]


@pytest.mark.parametrize("form", FORMS)
def test_glossaries_as_people_write_them(form):
    found = own.read_text(typed(form))
    assert (found.words, found.definitions, found.rejected) == (list(CARDS), CARDS, [])


@pytest.mark.parametrize(
    ("top", "form"),
    [
        ("Glosario\n", "{w}: {d}"),
        ("El relieve\n\n", "{w} - {d}"),
        ("Tema 3: el relieve de España\n", "{w}: {d}"),
        ("Palabra: Definición\n", "{w}: {d}"),
        ("# Mis palabras\n\nEstas son las que entran en el examen, todas.\n\n", "- {w}: {d}"),
        ("Término;Definición\n", "{w};{d}"),
        ("Geografía\nConcepto\tQué es\tEjemplo\n", "{w}\t{d}\tuna frase que es bastante larga"),
        ("Definition,Word\n", '"{d}",{w}'),
        ("Palabra, Definición\n", "{w}, {d}"),
        ("#separator:tab\n", "{w};{d}"),
        ("front,back\n", "{w},{d}"),
        ("question,answer\n", '"{d}",{w}'),
        ("# Tema\n\nLéelo, y repasa.\n\n| Voz | Sentido |\n|---|:--|\n", "| **{w}** | {d} |"),
        ("#separator:tab\n#html:false\n", "{w}\t{d}"),
        ("#separator:Semicolon\n#html:true\n", '"{w}&nbsp;[sound:a.mp3]";<i>{d}</i><br>'),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
            "#tags column:6\n",
            'x{w}\tBásico\tMi mazo\t{w}\t"{d}<img src=""a.png"">"\tuno dos',
        ),
    ],
)
def test_titles_headings_and_ankis_settings_are_no_words(top, form):
    found = own.read_text(top + typed(form))
    assert (found.words, found.definitions) == (list(CARDS), CARDS)


@pytest.mark.parametrize("form", ["{w}\t{d}", "{w},{d}", "{w} - {d}"])
def test_quizlet_with_semicolons_between_the_cards(form):
    assert own.read_text(typed(form, ";") + ";").definitions == CARDS


@pytest.mark.parametrize(
    "form", ["{}-{}", "{} ({})", "{}. {}", "{}    {}", "IV. {}: {}", "🌿 {}: {}"]
)
def test_weaker_marks_and_ornaments(form):
    cards = {"root": "takes in water", "stem": "holds the plant up", "petal": "coloured part"}
    assert (
        own.read_text("\n".join(form.format(*card) for card in cards.items())).definitions == cards
    )


def test_an_anki_cloze_hides_its_gap():
    found = own.read_text("#separator:tab\nEl {{c1::Ebro::río}} pasa por aquí\t\ngato\tcat")
    assert found.definitions == {"Ebro": "El Ebro pasa por aquí", "gato": "cat"}


@pytest.mark.parametrize(
    "rows", [CARDS.items(), [[line] for line in typed("{w}: {d}").split("\n")]]
)
def test_a_workbook(tmp_path, rows):
    book = openpyxl.Workbook()
    for row in [["Mi glosario"], [], *rows]:
        book.active.append([None, *row])
    book.save(tmp_path / "g.xlsx")
    found = own.read_file(tmp_path / "g.xlsx")
    assert (found.words, found.definitions) == (list(CARDS), CARDS)


def test_a_definition_may_go_on_below_and_a_word_may_have_none():
    found = own.read_text(
        "isla: tierra rodeada de\nagua\ncabo: punta de tierra\n  muy larga\ngolfo\n\nRelieve\n"
        "meseta: llanura alta\nH2O: el agua\nIsla: otra vez"
    )
    assert found.words == ["isla", "cabo", "golfo", "meseta"]
    assert found.definitions["isla"] == "tierra rodeada de agua"
    assert found.definitions["cabo"] == "punta de tierra muy larga"
    assert [(r.line, r.entry, r.reason) for r in found.rejected] == [
        (7, "Relieve", "It is a heading."),
        (9, "H2O", "There is no tile for “2”."),
        (10, "Isla", "It repeats “isla”."),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mother-in-law\nx-ray\nwell-known", "mother-in-law|x-ray|well-known"),
        ("Castilla-La Mancha\nBaden-Baden", "Castilla-La Mancha|Baden-Baden"),
        ("Aragón\nCastilla - La Mancha\nMurcia", "Aragón|Castilla - La Mancha|Murcia"),
        ("Frutas: pera, uva, kiwi", "pera|uva|kiwi"),
        ("Frutas: pera, uva y kiwi\nMar: ola, pez espada, sal", "pera|uva|kiwi|ola|pez espada|sal"),
        ("Pets - cat, dog\nFruit - pear, fig", "cat|dog|pear|fig"),
        ("Tema: animales\nperro\ngato", "perro|gato"),
        ("perro\tdog\ngato\tcat", "perro|dog|gato|cat"),
        ("Perú;Costa Rica\nCuba;El Salvador", "Perú|Costa Rica|Cuba|El Salvador"),
        ("oso, oso polar, pez\nrana, león marino, pato", "oso|oso polar|pez|rana|león marino|pato"),
        ("sol - luna - mar", "sol|luna|mar"),
        ("sol, luna; mar, río", "sol|luna|mar|río"),
    ],
)
def test_plain_lists_have_no_definitions(text, words):
    found = own.read_text(text)
    assert (found.words, found.definitions) == (words.split("|"), {})


@pytest.mark.parametrize(
    ("text", "usual", "other", "words"),
    [
        ("perro\tdog\ngato\tcat", Reading.WORDS, Reading.GLOSSARY, ["perro", "gato"]),
        ("perro\tdog\ngato\tcat", Reading.WORDS, Reading.REVERSED, ["dog", "cat"]),
        ("perro = dog\ngato = cat", Reading.GLOSSARY, Reading.REVERSED, ["dog", "cat"]),
        ("big: large, huge\nsad: blue, low", Reading.WORDS, Reading.GLOSSARY, ["big", "sad"]),
        ("oso\toso polar\npez\tpez luna", Reading.GLOSSARY, Reading.WORDS, None),
    ],
)
def test_a_doubt_is_told_and_the_user_decides(text, usual, other, words):
    found, chosen = own.read_text(text), own.read_text(text, reading=other)
    assert (found.reading, found.unsure, chosen.reading, chosen.unsure) == (
        usual,
        True,
        other,
        False,
    )
    assert chosen.words == (words or ["oso", "oso polar", "pez", "pez luna"])


def test_rude_words_are_named_and_kept():
    found = own.read_text("mierda\nverano\nclass\ncomputadora")
    assert (found.rude, len(found.words)) == (["mierda"], 4)


WORDS = ["sol", "tema", "nombre", "arco iris", "x-ray", "glosario", "Castilla-La Mancha", "mar"]
SAID = ["", "", "uno", "a, b, c", "rojo, azul", "se escribe con", "x: y = z; w", "luz - calor"]


@given(st.permutations(WORDS), st.lists(st.sampled_from(SAID), min_size=2, max_size=8))
@example(WORDS, ["", "uno"])
def test_a_list_reads_back_as_it_is_edited(words, said):
    words = words[: len(said)]
    defined = {word: text for word, text in zip(words, said, strict=True) if text}
    text = own.as_text(own.WordList(words, definitions=defined))
    found = own.read_text(text, reading=Reading.GLOSSARY if defined else Reading.WORDS)
    assert (found.words, found.definitions) == (words, defined)


@given(
    st.lists(st.sampled_from([*'\n\n\t:;,|-–#*"() ', "ab", "cd ef gh ij kl", "#html:true\n"])),
    st.sampled_from([None, *Reading]),
    st.sampled_from([None, -1, 0, 1, 7]),
)
def test_whatever_is_pasted_only_words_have_definitions(pieces, reading, column):
    found = own.read_text("".join(pieces), column, reading=reading)
    assert set(found.definitions) <= set(found.words)


@pytest.mark.parametrize(
    ("word", "definition", "shown"),
    [
        ("isla", "Una ISLA, o varias islas; aislada", "Una ___, o varias ___; aislada"),
        ("sol", "Los soles brillan solos", "Los ___ brillan solos"),
        ("pez", "Los peces nadan", "Los ___ nadan"),
        ("volcán", "Monte volcanico", "Monte ___"),
        ("célula", "Unidad celular", "Unidad ___"),
        ("casa", "Casi un castillo", "Casi un castillo"),
        ("rey sol", "El rey Sol fue un rey", "El ___ ___ fue un rey"),
        ("efecto invernadero", "Como en un invernadero", "Como en un ___"),
        ("col·legi", "Un col·legi gran", "Un ___ gran"),
        ("iceberg", "iceberg", ""),
        ("sol", "Luz " * 20 + "y calor. " + "Más " * 60, "Luz " * 20 + "y calor."),
    ],
)
def test_a_clue_does_not_give_its_word_away(word, definition, shown):
    assert clue(word, definition) == shown


def test_definitions_are_stored_and_another_windows_changes_stay(store):
    ours, theirs = Lists(store), Lists(store)
    ours.save("Geo", list(CARDS), definitions=CARDS)
    theirs.save("Geo", theirs.words("Geo"), "Geo", theirs.definitions("Geo") | {"isla": "suya"})
    ours.save("Geo", ["isla", "delta"], "Geo", {"isla": CARDS["isla"], "delta": "nuestra"})
    assert Lists(store).definitions("Geo") == {"isla": "suya", "delta": "nuestra"}
    Lists(store).save("Mapa", ["isla", "sol"], "Geo")
    assert Lists(store).definitions("Mapa") == {"isla": "suya"}
