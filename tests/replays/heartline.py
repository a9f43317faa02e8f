from pylib import heartline as rules
from pylib.core import RandomStream

TEXTS = [
    "hey, how are you?",
    "My name is Zoë and I like cars, cats and the beach",
    "call me प्रिया",
    "I hate coffee",
    "I’m not sad, just sooo tired 😭",
    "what do I like?",
    "yes",
    "pizza",
    "we should get a latte tonight",
    "work was long",
    "send nudes",
    "are you real?",
]
REQUESTS = ["car selfie", "hoodie", "on the moon", "ocean"]
QUICK = ["affection", "fun", "date", "comfort", "music"]


def replay(seed):
    stream = RandomStream(seed + 1)
    app = rules.new_app(seed)
    for companion in stream.shuffled(list(rules.COMPANIONS))[:2]:
        app = rules.play(app, rules.Open(companion))
        for _ in range(40):
            kind, choices = stream.weighted(
                [(rules.Send, TEXTS), (rules.QuickAction, QUICK), (rules.RequestPhoto, REQUESTS)],
                [6, 3, 1],
            )
            app = rules.play(app, kind(stream.choice(choices)))
            app = rules.play(app, rules.Deliver(companion))
    return [rules.SAVE_FORMATS[1].dumps(chat) for chat in app.chats.values()]
