"""How the indexed files stand to those on disk: the same, moved, deleted, or on a drive that is away."""

import functools
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, pairwise
from pathlib import Path

from fv.indexing.plan import SourceFile, identity
from fv.indexing.records import IndexedFile

OPENING = 50  # sentences, by which a file is known again after a move and an edit

_ALIKE = 0.5  # of their character bigrams in common; a short sentence with one word changed keeps some 0.7
_FEW = 200  # deleted files; of more, a new file is compared only with those of its name


class Catalogue:
    def __init__(self, files: Sequence[IndexedFile], opening: Callable[[IndexedFile], Iterable[str]]):
        self._by_path = {file.path: file for file in files}
        self._by_identity: defaultdict[object, list[IndexedFile]] = defaultdict(list)
        self._missing_by_content: defaultdict[str, list[IndexedFile]] = defaultdict(list)
        self._deleted_by_name: defaultdict[str, list[IndexedFile]] = defaultdict(list)
        self._bigrams = functools.lru_cache(_FEW)(lambda file: _bigrams(opening(file)))
        self._replaced: set[IndexedFile] = set()
        for file in files:
            if found := identity(Path(file.path)):
                self._by_identity[found].append(file)
                continue
            self._missing_by_content[file.sha256].append(file)
            if _is_deleted(file):
                self._deleted_by_name[Path(file.path).name].append(file)

    def earlier_versions(self, source: SourceFile, content: str) -> list[IndexedFile]:
        """What the source replaces: the file at its path, itself by another name, itself before a move."""
        same_path = [self._by_path[source.path]] if source.path in self._by_path else []
        same_file = self._by_identity.get(identity(source.given), [])
        is_unchanged = any(file.sha256 == content for file in same_path)  # then a missing twin is only a copy
        twins = [] if is_unchanged else self._missing_by_content.pop(content, [])
        moved = [file for file in twins if file not in self._replaced]
        self._replaced.update(moved)
        return list(dict.fromkeys(same_path + same_file + moved))

    def before_an_edit(self, source: SourceFile, opening: Iterable[str]) -> list[IndexedFile]:
        """The deleted file, if any, that a new one was before it was both moved and changed."""
        name = Path(source.path).name
        groups = self._deleted_by_name.values() if len(self._deleted_by_name) <= _FEW else ()
        files = dict.fromkeys(chain(self._deleted_by_name.get(name, ()), *groups))  # its own name first
        if not (candidates := [file for file in files if file not in self._replaced][:_FEW]):
            return []
        ours = _bigrams(opening)
        for file in candidates:
            if len(ours & self._bigrams(file)) > _ALIKE * len(ours | self._bigrams(file)):
                self._replaced.add(file)
                return [file]
        return []

    def deleted_from(self, folders: Sequence[Path], moves: Sequence[tuple[str, str]]) -> list[IndexedFile]:
        """The files that have left these folders, or a folder most of which has been found elsewhere.

        A folder with nothing at all in it loses none: it may be a drive's empty place.
        """
        left = [file for file in chain(*self._deleted_by_name.values()) if file not in self._replaced]
        places = [folder for folder in folders if any(folder.iterdir())]
        for folder, moved in Counter(_moved_folder(Path(old), Path(new)) for old, new in moves).items():
            if folder and moved >= sum(Path(file.path).is_relative_to(folder) for file in left):
                places.append(folder)
        return [file for file in left if any(map(Path(file.path).is_relative_to, places))]


def mount_of(folder: Path) -> str:
    folder = folder.resolve()
    return str(next((place for place in (folder, *folder.parents) if os.path.ismount(place)), ""))


def _moved_folder(old: Path, new: Path) -> Path | None:
    """The outermost folder that went with a moved file: b1, after b1/sub/a.txt became b2/sub/a.txt."""
    folder = None
    while old.name == new.name and old != old.parent and not os.path.lexists(old.parent):
        folder = old = old.parent
        new = new.parent
    return folder


def _is_deleted(file: IndexedFile) -> bool:
    """Not if it only cannot be reached: behind a broken link or a closed folder, or on an absent drive."""
    path = Path(file.path)
    for place in (path, *path.parents):
        try:
            os.lstat(place)
            if place == path or not place.exists():
                return False
            # Without a record of the mount point, an empty folder may be one.
            return os.path.ismount(file.mount) if file.mount else any(place.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return False
    return False


def _bigrams(sentences: Iterable[str]) -> set[tuple[str, str]]:
    return {pair for sentence in sentences for pair in pairwise(sentence)}
