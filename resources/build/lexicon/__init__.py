"""Build the word lists in ``resources/words`` from the Hunspell dictionaries.

The tools are needed for this alone, so they are not among Ingenio's dependencies. On Debian 12:

    apt-get install hunspell hunspell-es hunspell-ca hunspell-en-us wspanish wbritish
    python3 -m venv lexicon-tools
    lexicon-tools/bin/pip install wordfreq==3.1.1 simplemma==2.0.0 spylls==0.1.7
    lexicon-tools/bin/python -m resources.build.lexicon [es] [ca] [en]

``<language>.toml`` in this folder holds the review of that language: the words left out, by
reason, and those added. Other versions of the sources bring in words that nobody has read, so the
script prints every word to pose that the shipped list did not have.

Any change to the lists changes what a seed deals. Once they are released, raise `generator_version`
in both word games to the same new number before building: the script writes that version's folder.
"""
