from tests.core.printing.reading import pages


def test_a_file_prints_as_a_test(cli, tmp_path):
    file, pdf = tmp_path / "unit 3.csv", tmp_path / "test.pdf"
    rows = "".join(f"Double {n}?,{2 * n},{2 * n + 1},A\n" for n in range(9))
    file.write_text(f"question,a,b,correct\n{rows}", encoding="utf-8")
    words = ("questions", "check", file, "--lang", "en", "--count", 4)
    assert "need --pdf" in cli(*words).stderr
    assert "test.pdf" in cli(*words, "--pdf", pdf, "--sheets", 2, "--seed", 1).stdout
    first, second, key = printed = pages(pdf)
    assert (first.count("Double"), "unit 3" in first, "Version B" in second) == (4, True, True)
    assert "Answer key" in key
    value = cli(*words, "--pdf", pdf, "--sheets", 2, "--seed", 1, "--json").json()
    assert (len(value["questions"]), pages(pdf)) == (9, printed)
    cli(*words, "--pdf", pdf, "--sheets", 2, "--seed", 1, "--two-sided")
    assert pages(pdf)[::2] == printed
