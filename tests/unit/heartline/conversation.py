"""Helpers for talking to a companion, and one varied conversation of 100 messages."""

import re

from pylib.heartline import Deliver, Open, QuickAction, RequestPhoto, Send, new_app, play
from pylib.heartline.dialogue import script
from pylib.heartline.dialogue.replies import composed
from pylib.heartline.dialogue.script import banks
from pylib.heartline.dialogue.turn import Turn

_SCRIPT = """
hey there
how are you?
My name is Sam and I like cars
what do you do for work?
that sounds like a nice job
[affection]
I had a long meeting at work this morning
my boss kept adding things to the list
[fun]
haha that's terrible
another one
do you like coffee?
I love coffee, I drink way too much of it
[music]
mostly old stuff my dad used to play
what kind of music do you like?
I've been listening to a lot of jazz lately
[date]
ooh yes
I walked to the shop and it started raining
I made pasta for dinner
what's your favourite food?
you're really easy to talk to
[comfort]
my sister and I had a fight with my mum and I feel awful
thanks for listening
I'm feeling better now
tell me a story
that's so cute lol
[photo] sitting on the beach
I love that pic
I haven't been to the ocean in years
we should go to the beach together
[affection]
what's my name?
I finished a big project today
I'm going to repaint my kitchen
[fun]
lol
you're such a dork
what are you up to?
I need to get my car washed
[music]
play something slow
I bought a new plant
it already looks a bit droopy
do you have any pets?
[date]
can we get coffee this weekend?
I'm nervous about an interview tomorrow
[comfort]
thank you
what do I like?
you have beautiful eyes
I think about you a lot
I saw a really good film last night
tell me something about yourself
[photo] coffee pic
how old are you?
I'm thinking of learning Spanish
[fun]
😂😂
my neighbour has started playing the trumpet
I love hiking
[affection]
where do you live?
I've never lived anywhere but here
[date]
sounds perfect
I can't sleep
I'm so tired
[music]
this album is so good
ok
what's the capital of Peru?
you're silly
I got the job!
[affection]
I love you
let's go for a drive tonight
the traffic was bad earlier
[fun]
I hate mornings
I found twenty dollars in my old coat
what's your biggest dream?
[music]
I used to play piano as a kid
[date]
I miss you
[comfort]
I'm okay though, honestly
I might call my friend later
[photo] car selfie
you look amazing
tease me
I'm bored
I'm making a cup of tea
are you real?
what do you know about me?
goodnight
"""


def _action(line):
    if line.startswith("[photo] "):
        return RequestPhoto(line.removeprefix("[photo] "))
    return QuickAction(line[1:-1]) if line.startswith("[") else Send(line)


VARIED = [_action(line) for line in _SCRIPT.strip().split("\n")]


def begin(companion="luna", seed=1):
    return play(new_app(seed), Open(companion))


def talk(app, *messages):
    """Send each text or action, and let its reply arrive."""
    for message in messages:
        app = play(app, Send(message) if isinstance(message, str) else message)
        app = play(app, Deliver(app.selected_id))
    return app


def reply(app):
    """The last thing said, apart from the card of a keepsake or a new stage."""
    cards = {"keepsake", "moment"}
    return next(each.text for each in reversed(app.chat.messages) if each.kind not in cards)


def says(app, bank):
    """Whether the last reply holds a line of this bank, whatever fills its braces."""
    return holds(app, banks(app.selected_id)[bank][-1])


def holds(app, text):
    """Whether the last reply holds a line of this text of the script."""
    own = text[app.chat.companion.voice] if isinstance(text, dict) else text
    lines = [own] if isinstance(own, str) else own
    patterns = (".+".join(map(re.escape, re.split(r"{\w+}", line))) for line in lines)
    said = reply(app).replace("!", ".")
    return any(re.search(pattern.replace("!", r"\."), said, re.IGNORECASE) for pattern in patterns)


def sources(app, *messages):
    """Where each part of the reply to the last of these messages comes from."""
    app = play(talk(app, *messages[:-1]), Send(messages[-1]))
    return composed(app.chat, app.day)[1]


def with_thread(app, **changes):
    return app.with_chat(app.chat._replace(thread=app.chat.thread._replace(**changes)))


def asked(question, companion="luna"):
    """A chat whose companion has just asked this."""
    topic = question.partition(".")[0]
    subject = topic if script.subject(topic) else ""
    last = {"question": 5, "subject": 5, "subject.new": 5}
    return with_thread(begin(companion), turn=5, question=question, subject=subject, last=last)


def told(key, companion="luna"):
    """A chat whose companion has just told this entry of their fact sheet."""
    turn = Turn(begin(companion).chat)
    turn.say_entry(key)
    return begin(companion).with_chat(turn.finish())
