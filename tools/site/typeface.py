"""Cuts the site's one typeface down to the letters and weights that it uses."""

import json

from tools.project import NODE_MODULES
from tools.site.cache import cached
from tools.site.node import run_step

_SOURCE = NODE_MODULES / "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
_LATIN_1 = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100))))
_CHARACTERS = _LATIN_1 + "Œœ–—‘’‚“”„•…‹›€−"
# As in web/boot/typeface.js. Lighter text is drawn at 500, since Nunito's 400 is thin on a phone.
_WEIGHTS = {"min": 500, "default": 500, "max": 800}


def typeface() -> bytes:
    options = {
        "targetFormat": "woff2",
        "noLayoutClosure": True,
        "variationAxes": {"wght": _WEIGHTS},
    }
    request = json.dumps({"characters": _CHARACTERS, **options}).encode()
    return cached(
        "typeface",
        [request, _SOURCE.name.encode()],
        lambda: run_step("typeface.mjs", "subset the typeface", request, _SOURCE),
    )
