"""Start-up makes many objects and frees few. web/shell/app.py switches collection back on."""

import gc

gc.disable()
