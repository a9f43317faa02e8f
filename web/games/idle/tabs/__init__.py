"""One module a tab, imported when it is first opened.

Each has `open_tab(session, widgets, panel)`, which wires it up and returns what draws it.
"""
