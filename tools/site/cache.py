"""Remembers each slow step's result under a hash of its inputs."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.project import CACHE, ROOT


def source_files(*folders: Path) -> list[Path]:
    return sorted(
        path
        for folder in folders
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    )


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def digest_of_files(paths: Iterable[Path]) -> str:
    return digest(
        *(path.relative_to(ROOT).as_posix().encode() + path.read_bytes() for path in paths)
    )


def entry(step: str, *inputs: bytes) -> Path:
    """Where a step's result lives. Every step depends on the pinned npm packages."""
    folder = CACHE / "build" / step
    folder.mkdir(parents=True, exist_ok=True)
    return folder / digest((ROOT / "package-lock.json").read_bytes(), *inputs)


def store(path: Path, content: bytes) -> None:
    """Write whole or not at all, so that Ctrl+C leaves no half result to be trusted later."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)


def cached(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    path = entry(step, *inputs)
    if not path.is_file():
        store(path, make())
    return path.read_bytes()
