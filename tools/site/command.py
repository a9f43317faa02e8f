"""`build.py build`: decides whether the site is stale, and writes it."""

import argparse
import shutil

from tools.environment import install_runtime
from tools.project import CACHE, ROOT, SITE, report
from tools.site.assemble import assemble
from tools.site.cache import digest_of_files, source_files
from tools.site.originals import check_originals

_STAMP = CACHE / "site-digest"


def main(arguments: list[str]) -> int:
    argparse.ArgumentParser(prog="build.py build").parse_args(arguments)
    if not build_if_stale():
        report("_site/ is up to date")
    return 0


def is_stale() -> bool:
    return not _STAMP.is_file() or _STAMP.read_text() != _stamp(_source_digest())


def build_if_stale() -> bool:
    if not is_stale():
        return False
    sources = _source_digest()
    install_runtime()
    check_originals()
    _write(assemble())
    _STAMP.write_text(_stamp(sources))
    report("Built _site/")
    return True


def _source_digest() -> str:
    folders = (ROOT / name for name in ("pocket_arcade", "pylib", "tools", "web"))
    return digest_of_files([ROOT / "package-lock.json", *source_files(*folders)])


def _stamp(sources: str) -> str:
    """Names the output too, so that a deleted file makes the site stale."""
    return "\n".join([sources, *(path.name for path in source_files(SITE))])


def _write(files: dict[str, bytes]) -> None:
    shutil.rmtree(SITE, ignore_errors=True)
    for name, content in files.items():
        path = SITE / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
