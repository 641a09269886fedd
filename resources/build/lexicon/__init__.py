"""Build the word lists in ``resources/words`` from the Hunspell dictionaries.

The tools are needed for this alone, so they are not among Ingenio's dependencies. On Debian 12:

    apt-get install hunspell hunspell-es hunspell-ca hunspell-en-us wspanish wbritish
    python3 -m venv lexicon-tools
    lexicon-tools/bin/pip install wordfreq==3.1.1 simplemma==2.0.0 spylls==0.1.7
    lexicon-tools/bin/python -m resources.build.lexicon [es] [ca] [en]

The ``.toml`` files in this folder hold the review of each language:

    <language>.toml             the words added to the dictionaries, and those that are not posed
    <language>-levels.toml      every word that is posed, by level
    <language>-themes.toml      the words of each theme
    <language>-pictures.toml    the words that have a picture
    <language>-rude.toml        the families of rude words, and their innocent exceptions

The script stops at a word to pose that is rude or in no dictionary, and at a common word that is
neither levelled nor excluded, as other versions of the sources would bring in.

Any change to the lists changes what a seed deals. Once they are released, raise `generator_version`
in both word games to the same new number before building: the script writes that version's folder.
"""
