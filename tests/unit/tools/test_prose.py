from tools.site.prose import without_prose

SOURCE = '''"""A module.

More of it.
"""

def mark():  # why
    """Only words."""

SIGN = "# é"  # kept
'''


def test_comments_and_docstrings_go_and_every_statement_keeps_its_line():
    lean = without_prose(SOURCE.encode()).decode()
    assert lean == '""\n\n\n\n\ndef mark():\n    ""\n\nSIGN = "# é"\n'
