import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import i18n
from core.questions.readers import markup
from core.questions.rules import Unplayable

X = "<math><mi>x</mi></math>"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("a <!-- x > y <b>z</b> -->b", "a b"),
        ("a<!-- never closed <p>x</p>", "a"),
        ("a &# b <!-- c --><b>d</b>", "a &# b d"),
        ("<!--[if gte mso 9]><xml>x</xml><![endif]--><![if !a]>b<![endif]><o:p></o:p>", "b"),
        ('<p dir="ltr">a&nbsp; b<br></p>', "a b"),
        ("<p>a\n b</p>\n<div>c<br>d</div>", "a b\nc\nd"),
        ("<style>p{}</style><script>x()</script><span style='display: none'>y</span>z", "z"),
        ("10<sup>-2</sup> H<sub>2</sub>O x<sup><i>n</i>+1</sup>", "10⁻² H₂O x^(n+1)"),
        ("<ul><li><p>a</p><ol><li>b<li>c</ol></li><li>d</li></ul>", "• a\n  1. b\n  2. c\n• d"),
        ('<ol type="I" start="3"><li>a</li><li>b</li></ol>', "III. a\nIV. b"),
        ("<table><tr><th>x<th>y</tr><tr><td><p>1</p></td><td>2</td></tr></table>", "x | y\n1 | 2"),
        ("Di:<pre>\nif a:\n\n    b(&lt;)\n</pre>fin", "Di:\nif a:\n\n    b(<)\nfin"),
        ("<p>if a:<br>&nbsp; &nbsp; b</p>", "if a:\n    b"),
        ("<b>List<String></b> <stdio.h> R&D", "List<String> <stdio.h> R&D"),
        (
            r"<i>si</i> \(a<b \) y \(c>d\), $a<b c=d$ o $e>f$",
            r"si \(a<b \) y \(c>d\), $a<b c=d$ o $e>f$",
        ),
        ('<my-box id="1">a</my-box>', "a"),
        ('<span title="a > b">c="d"</span>', 'c="d"'),
        ("Es <u>&nbsp; &nbsp; </u>.", "Es _____ ."),
    ],
)
def test_text(source, text):
    assert markup.read(source) == markup.Content(text)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            '<math><semantics><mi>σ</mi><annotation encoding="application/x-tex">\\sigma &lt; 1'
            "</annotation></semantics></math>",
            r"\(\sigma < 1\)",
        ),
        (
            '<m:math xmlns:m="u" id="a">\n <m:semantics><m:mo onclick="b"> &lt; </m:mo>'
            '<m:annotation encoding="StarMath">c</m:annotation></m:semantics></m:math>',
            "<math><mo>&lt;</mo></math>",
        ),
        (
            f'<span class="MathJax_Preview">x</span><span class="MathJax">x{X}</span>'
            '<script type="math/tex; mode=display">x<y</script>',
            r"\[x<y\]",
        ),
        (f'<span class="MathJax" data-mathml="{X}"><nobr>x</nobr></span>', X),
        (f'<span class="katex"><span>{X}</span><span class="katex-html">x</span></span>', X),
        ("«math xmlns=¨u¨»«mi»x«/mi»«/math»", X),
        ('<img class="Wirisformula" data-mathml="«math»«mi»x«/mi»«/math»" src="a">', X),
        ('<img class="texrender" alt="x^2" src="a.gif">', r"\(x^2\)"),
        (r'<img alt="\frac{1}{2}" src="a.gif">', r"\(\frac{1}{2}\)"),
        (r'<img src="//latex.codecogs.com/gif.latex?\dpi{99}&space;x&plus;%5Cpi">', r"\(x+\pi\)"),
        ('<img src="//a.invalid/chart?cht=tx&amp;chl=x%2B1&amp;b=2">', r"\(x+1\)"),
        ('<img src="/equation_images/%255Cpi">', r"\(\pi\)"),
    ],
)
def test_a_formula_survives_once(source, text):
    assert markup.read(source) == markup.Content(text)


def test_pictures():
    data = "data:image/png;base64," + "A" * 2 * markup.LONGEST
    content = markup.read(f'a<img src="{data}">b<img src="c.png"><img class="emoticon" src="d">')
    assert content == ("a b", (data, "c.png"), ("It has 2 pictures, and only the first is shown.",))


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ('<audio controls><source src="a.mp3">a.mp3</audio>', "audio or video"),
        ('<a href="@@PLUGINFILE@@/a.mp3">Escucha</a>', "audio or video"),
        ('<a href="tema.pdf">Lee</a>', "link on “Lee”"),
        ('<svg><path d="M0"/><text x="1">a</text></svg>', "drawing"),
        ("El <u>gato</u> duerme", "underlining of “gato”"),
        ('La palabra en rojo: el <span style="color: red">sol</span>', "colour of “sol”"),
        ("La paraula en negreta: el <b>sol</b>", "bold or italics of “sol”"),
        ("Son <s>20</s> 15", "“20” is not shown crossed out"),
    ],
)
def test_what_is_lost_is_named(source, said):
    [note] = markup.read(source).dropped
    assert said in note


def test_mere_emphasis_is_no_loss_unless_the_question_speaks_of_it():
    assert markup.read('<u>NO</u> es <b>un</b> <font color="red">ave</font>').dropped == ()
    assert markup.read("el <b>sol</b>", asked="¿Cuál va en negrita?").dropped


def test_one_of_several_languages_is_taken():
    source = '<span lang="es" class="multilang">sí</span><span lang="ca" class="multilang">d</span>'
    assert markup.to_text(source) == "sí"
    i18n.set_language("ca")
    assert markup.to_text(source) == "d"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("<b>" * 1000, "nested"),
        ("<math>x" + "<mrow>" * 1000, "nested"),
        ("<br>" * 5000, "too long"),
        ("a" * 300_000, "too long"),
    ],
    ids=["deep", "deep maths", "tags", "length"],
)
def test_limits(source, said):
    with pytest.raises(Unplayable, match=said):
        markup.read(source)


@pytest.mark.parametrize(
    "text",
    [
        "3<sup>2</sup>",
        "a<br>b",
        '<img src="a">',
        "a <!-- b -->c",
        "Per&uacute;",
        "a &lt; b",
        "<p>Di",
    ],
)
def test_markup_is_recognised(text):
    assert markup.looks_like_html(text)


@pytest.mark.parametrize(
    "text",
    [
        *("a < b y c > d", "¿Qué hace <p>?", "¿Y <br> o <img>?", "Entre <b> y </b>", "<p></p>"),
        *("<!-- nota -->", "&amp;", "¿Qué es &nbsp; en HTML?", "R&D", "List<String>", "<br>"),
    ],
)
def test_text_about_markup_is_not(text):
    assert not markup.looks_like_html(text)


PIECES = [
    *"<>&=\"' \na1;/",
    *("<p>", "</p>", "<b>", "<sup>", "</sup>", "<li>", "</ol>", "<td>", "<pre>", "<math>", "<mi>"),
    *("</math>", "<![", "<?", "&#", "<a href=", "<img src=", "«math", "«/math»", "<![x[", "<!"),
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_markup_is_read_or_refused_and_shows_no_comment(source):
    try:
        text = markup.to_text(f"<i>a</i><!-- secret -->{source}")
    except Unplayable as error:
        text = str(error)
    assert "secret" not in text
