"""The build: from the sources and node_modules to `_site/`."""
