"""One module a tab, imported when it is first opened.

Each has `open_tab(context, widgets, panel)`, which wires it up and returns what draws it.
"""
