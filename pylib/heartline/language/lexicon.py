"""What kind of word each word is, and which topic a noun leads to."""

from functools import cache

from pylib.heartline.tables import table, words_in

TOPIC, KIND = "@", "%"  # the marks of the forms that a word gets from here

_GRAMMAR = frozenset({"%noun", "%verb", "%adjective", "%adverb"})
_NOUN_FILES = ("topics", "kinds")


@cache
def classes(name: str) -> dict[str, frozenset[str]]:
    """The words under each of the topics, kinds or grammar. A compound is spelt ice_cream."""
    found: dict[str, frozenset[str]] = {}
    for file in (*_NOUN_FILES, "grammar"):
        for key, lines in table(f"words/lexicon/{file}").items():
            for form in key.split():
                if name == ("grammar" if form in _GRAMMAR else _NOUN_FILES[form[0] == KIND]):
                    found[form[1:]] = words_in(lines).union(found.get(form[1:], ()))
    return found


@cache
def openings() -> dict[str, str]:
    """The words that begin a compound, each with the initials of those that may come next."""
    found: dict[str, str] = {}
    for first, _, rest in (noun.partition("_") for noun in entries(*_NOUN_FILES) if "_" in noun):
        found[first] = found.get(first, "") + rest[0]
    return found


def irregular_base(word: str) -> str:
    """ "Went" is from "go", and "mice" from "mouse". Empty for a regular word."""
    return str(table("words/lexicon/irregular").get(word, ""))


def noun_forms(spellings: set[str]) -> set[str]:
    """Such as @travel and %place. The longest spelling decides: "training" is no train."""
    nouns = entries(*_NOUN_FILES)
    longest = max(sorted(filter(nouns.get, spellings)), key=len, default="")
    return set(nouns.get(longest, "").split()) - _GRAMMAR


def grammar_forms(spellings: set[str]) -> set[str]:
    """Any of %noun, %verb, %adjective and %adverb."""
    both = entries(*_NOUN_FILES), entries("grammar")
    keys = (known[word] for known in both for word in spellings if word in known)
    return set(" ".join(keys).split()) & _GRAMMAR


@cache
def entries(*files: str) -> dict[str, str]:
    """Each word with the key that it stands under. `build.py lexicon` writes the files."""
    found: dict[str, str] = {}
    for file in files:
        for key, lines in table(f"words/lexicon/{file}").items():
            found |= dict.fromkeys(" ".join(lines).split(), key)
    return found
