"""Splits a message into whole words, each with every form that it may stand for."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pylib.heartline.language import lexicon
from pylib.heartline.tables import table, word_set, word_sets

# Forms in capitals, which no word has.
STOP = "STOP"  # punctuation, and both ends of the message
QUESTION = "QUESTION"
COMMA = "COMMA"
EMOJI = "EMOJI"
JOINED = "JOINED"  # a later word of a compound noun
NAME = "NAME"  # a word that no list has
NUMBER = "#"

_VOWELS = "aeiou"
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′＇", "'"))
_EMOTICONS = {":(": "☹", ":-(": "☹", ":'(": "😢", ":)": "🙂", ":-)": "🙂", "</3": "💔"}
_STOPS = ".,!?;:()…—–。、！？，؟،।"
_CONTRACTIONS = {
    "n't": "not",
    "'m": "am",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "'d": "would",
}
# Over the shapes that `_shape` gives: a measure such as 5'9, a word, punctuation or a symbol.
_TOKEN = r"d+(?:[.'/]d+)+|[wd]+(?:['*]w+)*|[.p]+|s"
_STRETCH = r"(\D)\1{2,}"
_ADULT_AGE = 18
_YOUNGEST_WRITER = 7  # a bare "I'm 5" is minutes or miles


class Word(NamedTuple):
    """`start` and `end` place it in the message. "I'm" gives two words with the same place."""

    text: str
    forms: frozenset[str]
    start: int
    end: int


class Words(list[Word]):
    """A message's words, never changed, with the places of each form as the bits of a number."""

    def __init__(self, words: Iterable[Word]) -> None:
        super().__init__(words)
        self.inside = (1 << len(self) - 1) - 2  # all but the stops at its ends
        places: dict[str, int] = {}
        for place, word in enumerate(self):
            bit = 1 << place
            for form in word.forms:
                places[form] = places[form] | bit if form in places else bit
        self.places, self.forms = places, frozenset(places)
        # What patterns.py has worked out so far.
        self.starts: dict[tuple[str, str], int] = {}
        self.fitting: dict[tuple[str, frozenset[str]], int] = {}


def tidy(text: str, longest: int) -> str:
    """One line, without control characters or broken surrogates, of at most `longest`."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())[:longest].strip()
    kept = (c for c in " ".join(text.split()) if unicodedata.category(c) not in {"Cc", "Cs"})
    line = "".join(kept)[:longest].strip()
    return "" if all(unicodedata.category(c) in {"Cf", "Zs"} for c in line) else line


@lru_cache(maxsize=256)  # memory reads its facts again at every message
def split_words(text: str) -> list[Word]:
    plain = text.translate(_APOSTROPHES)
    for emoticon, emoji in _EMOTICONS.items():
        plain = plain.replace(emoticon, emoji.ljust(len(emoticon)))  # places must not shift
    shapes = "".join(map(_shape, plain))
    words = [Word(STOP, frozenset({STOP}), 0, 0)]
    for token in re.finditer(_TOKEN, shapes):
        start, end = token.span()
        for spelled, forms in _read(plain[start:end]):
            words.append(Word(spelled, forms, start, end))
    words.append(Word(STOP, frozenset({STOP}), len(text), len(text)))
    return Words(_with_compounds(words))


def _with_compounds(words: list[Word]) -> list[Word]:
    """The words of "hot dog" lead where the whole does, and no longer to dogs."""
    place, openings = 1, lexicon.openings()
    while place < len(words) - 2:
        may_open = words[place + 1].text[0] in openings.get(words[place].text, ())
        for end in (place + 3, place + 2) if may_open else ():
            if found := _compound_forms(tuple(word.text for word in words[place:end])):
                for at in range(place, end):
                    own = words[at].forms - _compound_forms((words[at].text,))
                    joined = {JOINED} if at > place else set()
                    words[at] = words[at]._replace(forms=own | found | joined)
                place = end - 1
                break
        place += 1
    return words


@lru_cache(maxsize=4096)
def _compound_forms(texts: tuple[str, ...]) -> frozenset[str]:
    *first, last = texts
    if STOP in texts:
        return frozenset()
    return frozenset(lexicon.noun_forms({"_".join((*first, end)) for end in _spellings(last)}))


@lru_cache(maxsize=512)
def _shape(character: str) -> str:
    if character in "'/*":
        return character
    if character in _STOPS:
        return "." if character in ".:" else "p"
    category = unicodedata.category(character)
    if category == "Nd":
        return "d"
    if character in "\u200b\u200c\u00ad" or (category[0] in "LM" and character != "\ufe0f"):
        return "w"
    return "s" if category in {"So", "Sc"} or character in "%&" else " "


@lru_cache(maxsize=4096)
def _read(token: str) -> tuple[tuple[str, frozenset[str]], ...]:
    if token[0] in _STOPS:
        marks = {QUESTION} if set(token) & set("?？؟") else {COMMA} if token == "," else set()
        return ((STOP, frozenset({STOP, *marks})),)
    if unicodedata.category(token[0]) == "So":
        return ((token, frozenset({token, EMOJI})),)
    return tuple((part, _forms(part)) for part in _spelled_out(_folded(token)))


def _folded(token: str) -> str:
    """In lower case, without accents or invisible characters."""
    if token.isascii():
        return token.lower()
    letters = unicodedata.normalize("NFKD", token.casefold())
    return "".join(c for c in letters if unicodedata.category(c) not in {"Mn", "Cf"}).lower()


def _spelled_out(word: str) -> list[str]:
    spellings: dict[str, str] = table("words/spellings")
    if word in spellings:
        return spellings[word].split()
    for ending, meaning in _CONTRACTIONS.items():
        if word.endswith(ending):
            return [word.removesuffix(ending), meaning]
    if "*" in word:  # emphasis, or a censored word that the spellings do not know
        return [spelled for part in word.split("*") for spelled in _spelled_out(part)]
    if word.endswith("'s"):
        return [word[:-2], "is"] if word[:-2] in word_set("takes_is") else _spelled_out(word[:-2])
    if not word.isalpha() and (joined := re.fullmatch(r"(\d+)([a-z]+)|([a-z]+)(\d+)", word)):
        parts = filter(None, joined.groups())  # the "k" of "5k" is no "okay"
        return [word for part in parts for word in (["k"] if part == "k" else _spelled_out(part))]
    is_laughter = word.count("h") > 1 and re.fullmatch(r"(?:a|b[aw]|mw)?(?:h+[ae]+){2,}h*", word)
    return ["haha"] if is_laughter else [word]


def _forms(word: str) -> frozenset[str]:
    spellings = _spellings(word)
    classes = lexicon.grammar_forms(spellings) | _compound_forms((word,))
    if not classes and word.isalpha() and word not in word_sets("function", "filler"):
        classes.add(NAME)
    return frozenset({f"={word}", *spellings, *classes, *_number_forms(word)})


def _spellings(word: str) -> set[str]:
    # "Saaad" and "goood" are stretched from one letter or from two.
    spellings = {word}
    if len(set(word)) < len(word) - 1 and re.search(_STRETCH, word):
        spellings |= {re.sub(_STRETCH, kept, word) for kept in (r"\1", r"\1\1")}
    bases = {base for spelling in spellings for base in _bases(spelling)}
    return spellings | bases | {lexicon.irregular_base(word) or word}


def _number_forms(word: str) -> list[str]:
    if not (word.isdecimal() and len(word) < 5):
        return []
    number = int(word)
    forms = {
        NUMBER: True,
        "#child": 0 < number < _ADULT_AGE,
        "#minor": _YOUNGEST_WRITER <= number < _ADULT_AGE,
    }
    return [form for form, holds in forms.items() if holds]


def _bases(word: str) -> list[str]:
    """Guess by cutting, and confirm by inflecting: so "cared" is from "care", never "car"."""
    if not word.endswith(("s", "ed", "ing")) or word in word_set("uninflected"):
        return []
    stems = [word[:-cut] for cut in (1, 2, 3, 4)]
    guesses = [stem for stem in stems if len(stem) > 1]
    if word.endswith("ing") and len(word) > 4:
        guesses.append(word[:-3] + "e")
    elif word.endswith(("ies", "ied")) and len(word) > 4:
        guesses.append(word[:-3] + "y")
    return [guess for guess in guesses if word in _inflections(guess)]


def _inflections(base: str) -> tuple[str, ...]:
    if base[-1] == "y" and base[-2] not in _VOWELS:
        return base[:-1] + "ies", base[:-1] + "ied", base + "ing"
    if base[-1] == "e":
        return base + "s", base + "d", base[:-1] + "ing", base + "ing"
    plural = base + ("es" if base.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
    doubled = (base + base[-1] + "ed", base + base[-1] + "ing")
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", base):
        return plural, *doubled
    return plural, base + "s", base + "ed", base + "ing", *doubled
