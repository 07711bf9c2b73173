"""Put a run's files in their folder: all of them or none, and without losing anything. Nothing else writes files."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from printgen.base.errors import InputError, PrintgenError
from printgen.base.messages import some_of, verbatim
from printgen.base.notices import Notice
from printgen.base.signals import interruptible
from printgen.publish.manifest import MANIFEST, RECIPE, Manifest, read_manifest

__all__ = ["MANIFEST", "RECIPE", "alone_in", "check_folder", "kept_name", "publish", "write_list"]

_STAGE = ".printgen-unfinished"


def check_folder(folder: Path) -> None:
    """Refuse, before any work is done, a folder that cannot be made."""
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not os.path.isdir(existing):
        cause = verbatim(f"{existing} is a file, not a folder.")
        raise InputError(cause, verbatim("Choose another --out."), setting="out")


def publish(
    folder: Path,
    files: Mapping[str, bytes],
    manifest: Manifest | None = None,
    *,
    whole_kit: bool = True,
    inputs: Collection[Path] = (),
) -> tuple[list[Path], list[Notice]]:
    """Write files aside, then rename them into place, while `alone_in` the folder. Return their paths and any warnings.

    Unless they are a `whole_kit`, the folder's own recipe and manifest stay and its other files are no leftovers.
    Any of the run's `inputs` that it replaces is kept, even if printgen made it.
    """
    stage, files, left_over, earlier = folder / _STAGE, dict(files), {}, read_manifest(folder)
    if not whole_kit and any((folder / name).exists() for name in (RECIPE, MANIFEST)):
        files.pop(RECIPE, None)
    elif manifest:
        left_over = _left_over(folder, earlier, manifest)
        # The manifest goes last, so that it never describes files that are not there yet.
        files[MANIFEST] = manifest._replace(left_over=left_over).text()

    def is_replaceable(name: str, data: bytes) -> bool:
        return earlier.made(name, data) and not any(map((folder / name).samefile, inputs))

    shutil.rmtree(stage, ignore_errors=True)  # only a killed run leaves one, and it holds no only copy
    try:
        stage.mkdir()
        for number, data in enumerate(files.values()):
            (stage / f"new-{number}").write_bytes(data)
        kept = _swap_in(folder, stage, files, is_replaceable)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    warnings = [Notice(verbatim(cause), setting="out") for cause in _told(kept, [*left_over])]
    return [folder / name for name in files], warnings


def write_list(path: Path, text: str) -> list[Notice]:
    """Write a word list, with the mark by which Windows programs know UTF-8."""
    check_folder(path.parent)
    with alone_in(path.parent):
        return publish(path.parent, {path.name: text.encode("utf-8-sig")}, whole_kit=False)[1]


def _told(kept: Mapping[str, str], left_over: list[str]) -> Iterator[str]:
    if RECIPE in kept:
        yield f"A different recipe was here. It is kept as {kept[RECIPE]}."
    if others := [copy for name, copy in kept.items() if name != RECIPE]:
        yield f"Files that were here, and that this run could not have made again, are kept: {some_of(others, 20)}."
    if left_over:
        yield f"Left over from an earlier run, and not in the new manifest: {some_of(left_over)}."


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Make a folder, and wait for any other run in it. Whatever is decided from its files is decided in this block."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with interruptible(), _locked(folder):
            yield
    except OSError as error:
        raise _explained(error, folder) from error


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system frees the lock even if a run is killed."""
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


def _swap_in(
    folder: Path, stage: Path, files: Mapping[str, bytes], is_replaceable: Callable[[str, bytes], bool]
) -> dict[str, str]:
    """Replace files one by one, and put the earlier ones back if that fails. Return the names of the copies kept."""
    copies = {}
    undo: list[tuple[Path, Path | None]] = []
    try:
        # Whatever could not be made again gets its second name before anything is replaced.
        for name, data in files.items():
            target = folder / name
            if target.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(target))
            if target.exists() and (old := target.read_bytes()) != data and not is_replaceable(name, old):
                kept = kept_name(target, old)
                if not kept.exists():
                    (stage / "kept").write_bytes(old)
                    undo.append((kept, None))
                    os.replace(stage / "kept", kept)
                copies[name] = kept.relative_to(folder).as_posix()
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
    return copies


def _second_name(file: Path, name: Path) -> Path:
    try:
        os.link(file, name)
    except OSError:  # a memory stick's file system has no links
        shutil.copyfile(file, name)
    return name


def kept_name(file: Path, data: bytes) -> Path:
    """Find a name that is unused, or that already holds these very bytes."""
    names = (file.with_stem(f"{file.stem}-kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name) or (name.is_file() and name.read_bytes() == data))


def _left_over(folder: Path, earlier: Manifest, manifest: Manifest) -> dict[str, str]:
    """Find the files of earlier kits that are still there, and that this one neither replaces nor keeps as its own."""
    known = {**earlier.left_over, **earlier.files}
    return {name: known[name] for name in sorted(known) if name not in manifest.files and os.path.isfile(folder / name)}


def _explained(error: OSError, folder: Path) -> PrintgenError:
    place = Path(error.filename2 or error.filename or folder)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        remedy = "Free some space, or choose another --out."
    elif _STAGE not in place.parts and os.path.isfile(place):
        remedy = "Close it in any program that has it open, or choose another --out."
    else:
        remedy = "Choose an --out that you can write to."
    shown = folder if _STAGE in place.parts else place
    cause = verbatim(f"Cannot write {shown}: {error.strerror}. Nothing was changed.")
    return PrintgenError(cause, verbatim(remedy), setting="out")
