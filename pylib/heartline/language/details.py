"""The particular in a message, which a listener would say back. Empty unless it is sure."""

from pylib.heartline.language.clauses import is_at, shape, statement
from pylib.heartline.language.phrases import content_words, noun_phrase
from pylib.heartline.language.reflection import trimmed, turned
from pylib.heartline.language.sentences import Sentence
from pylib.heartline.language.words import STOP

_STRIKING = 1.5  # of one point each for a second word, a topic and a capital, and half for "a"


def striking(sentence: Sentence) -> str:
    """The most particular thing named, and of equals the last: "a purple giraffe"."""
    found = [(_STRIKING, "")]
    for start in range(2, len(sentence.words) - 1):
        if sentence.words[start - 1].text in {"not", "never", "no"}:
            break
        if is_at("detail", sentence, start) and (phrase := noun_phrase(sentence, start)):
            thing, end = statement(phrase), start + len(phrase.split())
            if is_at("after a detail", sentence, end - 1) and not shape("no detail", thing):
                found.append((_interest(thing) + start / 100, phrase))
    return max(found)[1]


def fragment(sentence: Sentence) -> str:
    """An answer that is only a noun phrase or two: "runner beans and dahlias"."""
    words = sentence.words
    stop = next(at for at in range(2, len(words)) if words[at].text == STOP)
    start, end = trimmed(words, 1, stop)
    end -= words[end - 1].text in {"mostly", "mainly", "probably"}
    answer = statement(turned(sentence, start, end))
    is_nominal = shape("only things", answer) and not shape("no detail", answer)
    return answer.text if is_nominal and _interest(answer) > _STRIKING else ""


def _interest(thing: Sentence) -> float:
    words = content_words(thing)
    is_name = any(thing.text[word.start].isupper() for word in words if word.start or not words[1:])
    is_concrete = any(form[0] == "@" for word in words[-1:] for form in word.forms)
    is_new = thing.words[1].text in {"a", "an"}
    is_many = len(words) > 1 and not thing.text.startswith(("the ", "your "))
    return is_many + is_concrete + 1.5 * is_name + is_new / 2
