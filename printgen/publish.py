"""Put a run's files in their folder: all of them or none, and without losing anything. Nothing else writes files."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from printgen.base.errors import InputError, PrintgenError, some_of
from printgen.base.notices import Notice

RECIPE, MANIFEST = "recipe.toml", "manifest.json"
_STAGE = ".printgen-unfinished"
_MADE_BY = b"Made by printgen"


def check_folder(folder: Path) -> None:
    """Refuse, before any work is done, a folder that cannot be made."""
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not os.path.isdir(existing):
        raise InputError(f"{existing} is a file, not a folder.", "Choose another --out.", setting="out")


def publish(folder: Path, files: Mapping[str, bytes], *, whole_kit: bool = True) -> tuple[list[Path], list[Notice]]:
    """Write files aside, then rename them into place. Return their paths and any warnings.

    Unless they are a `whole_kit`, the folder's own recipe and manifest stay and its other files are no leftovers.
    """
    stage = folder / _STAGE
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _alone_in(folder):
            if not whole_kit and any((folder / name).exists() for name in (RECIPE, MANIFEST)):
                files = {name: data for name, data in files.items() if name not in (RECIPE, MANIFEST)}
            shutil.rmtree(stage, ignore_errors=True)  # only a killed run leaves one, and it holds no only copy
            try:
                stage.mkdir()
                for number, data in enumerate(files.values()):
                    (stage / f"new-{number}").write_bytes(data)
                warnings = _swap_in(folder, stage, files)
            finally:
                shutil.rmtree(stage, ignore_errors=True)
            if whole_kit and (leftovers := _leftovers(folder, files)):
                warnings.append(f"Left over from an earlier run, and not in the new manifest: {some_of(leftovers)}.")
    except OSError as error:
        raise _explained(error, folder) from error
    return [folder / name for name in files], [Notice(warning, setting="out") for warning in warnings]


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Wait for any other run in this folder. The system frees the lock even if a run is killed."""
    if sys.platform == "win32":
        for tries_left in reversed(range(600)):
            try:
                handle = os.open(folder / ".printgen-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
                break
            except (FileExistsError, PermissionError):
                if not tries_left:
                    raise
                time.sleep(0.02)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network drives have no locks
            fcntl.flock(handle, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(handle)


def _swap_in(folder: Path, stage: Path, files: Mapping[str, bytes]) -> list[str]:
    """Replace files one by one, and put the earlier ones back if that fails."""
    warnings = []
    undo: list[tuple[Path, Path | None]] = []
    try:
        # Whatever could not be made again gets its second name before anything is replaced.
        for name, data in files.items():
            target = folder / name
            if target.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(target))
            if target.exists() and (old := target.read_bytes()) != data and not _is_replaceable(name, old):
                kept = _free_name(target, old)
                if not kept.exists():
                    (stage / "kept").write_bytes(old)
                    undo.append((kept, None))
                    os.replace(stage / "kept", kept)
                whose = "A different recipe" if name == RECIPE else f"A {name} that printgen did not make"
                warnings.append(f"{whose} was here. It is kept as {kept.name}.")
        for number, name in enumerate(files):
            target = folder / name
            target.parent.mkdir(exist_ok=True)
            undo.append((target, _second_name(target, stage / f"old-{number}") if target.exists() else None))
            os.replace(stage / f"new-{number}", target)
    except BaseException:
        for target, old_file in reversed(undo):
            with suppress(OSError):
                os.replace(old_file, target) if old_file else target.unlink()
        raise
    return warnings


def _second_name(file: Path, name: Path) -> Path:
    try:
        os.link(file, name)
    except OSError:  # a memory stick's file system has no links
        shutil.copyfile(file, name)
    return name


def _is_replaceable(name: str, data: bytes) -> bool:
    """Tell whether printgen made a file, so that its recipe can make it again."""
    if name == MANIFEST:
        return data.startswith(b'{"format": ') and b'"parts": {' in data
    if name.endswith(".pdf"):
        # A viewer that saves someone's notes adds a second end to the file, or its own name as the producer.
        return b"/Creator (printgen)" in data and b"ReportLab" in data[:200] and data.count(b"%%EOF\n") == 1
    return name != RECIPE and _MADE_BY in data[:400]


def _free_name(file: Path, data: bytes) -> Path:
    """Find a name that is unused, or that already holds these very bytes."""
    names = (file.with_stem(f"{file.stem}-kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name) or (name.is_file() and name.read_bytes() == data))


def _leftovers(folder: Path, written: Collection[str]) -> list[str]:
    found = []
    for parent in sorted({(folder / name).parent for name in written}):
        for file in sorted(parent.iterdir()):
            name = file.relative_to(folder).as_posix()
            if name not in written and file.suffix in (".pdf", ".png", ".svg", ".html") and name != "calibration.pdf":
                with suppress(OSError):
                    if file.is_file() and _is_replaceable(name, file.read_bytes()):
                        found.append(name)
    return found


def _explained(error: OSError, folder: Path) -> PrintgenError:
    place = Path(error.filename2 or error.filename or folder)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        remedy = "Free some space, or choose another --out."
    elif _STAGE not in place.parts and os.path.isfile(place):
        remedy = "Close it in any program that has it open, or choose another --out."
    else:
        remedy = "Choose an --out that you can write to."
    shown = folder if _STAGE in place.parts else place
    return PrintgenError(f"Cannot write {shown}: {error.strerror}. Nothing was changed.", remedy, setting="out")
