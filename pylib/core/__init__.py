"""What two or more games share."""

from pylib.core.backups import BACKUP_FORMAT
from pylib.core.content import load_content
from pylib.core.fields import DataError, Field
from pylib.core.json_text import parse_json
from pylib.core.patches import clamped_integer, clamped_number
from pylib.core.random_stream import RandomStream
from pylib.core.rules import Moment, Rules, Step, replay
from pylib.core.saves import SaveFormat
from pylib.core.spring import Spring

__all__ = [
    "BACKUP_FORMAT",
    "DataError",
    "Field",
    "Moment",
    "RandomStream",
    "Rules",
    "SaveFormat",
    "Spring",
    "Step",
    "clamped_integer",
    "clamped_number",
    "load_content",
    "parse_json",
    "replay",
]
