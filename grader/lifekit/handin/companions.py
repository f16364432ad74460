"""Which of a student's other .c and .h files are built with the main one, and under what path."""

import posixpath
import re

from lifekit.handin.contents import SourceFile, doubt
from lifekit.handin.file_names import intended_name, is_c_file, listing, source_name
from lifekit.handin.main_file import is_named_main, is_sideline, same_code
from lifekit.handin.outline import external_functions, included_paths
from lifekit.model.review import ReviewReason
from lifekit.model.submission import MAIN_FILE
from lifekit.model.visible import printable

# No step of it climbs, hides, reads as a compiler's option, or is both a file and a folder.
_STORABLE = re.compile(r"(?:[^-@./][^/]*(?<!\.[ch])/)*[^-@./][^/]*\.[ch]")
_LONGEST_PATH_BYTES = 250


class ProgramFiles:
    """The main file with its headers, all that it includes, and the .c files that can be linked."""

    def __init__(self, main: SourceFile, sources: list[SourceFile]) -> None:
        self.notes: list[str] = []
        self.review: list[ReviewReason] = []
        self.left_out: list[SourceFile] = []
        self._main = main
        self._kept = {MAIN_FILE: main}
        self._others = [source for source in sources if source is not main]
        if self._others:
            self._assemble()
        self.files = {path: source.content for path, source in sorted(self._kept.items())}

    def _assemble(self) -> None:
        self._add_includes(MAIN_FILE)
        copies = {s.folder for s in self._others if is_named_main(s)} - {self._main.folder}
        for source in sorted(self._others, key=self._precedence):
            if source in self._kept.values():
                continue
            if is_named_main(source) or source.folder in copies:
                if not any(same_code(source.content, s.content) for s in self._kept.values()):
                    self._leave_out(source, "it belongs to another copy of the program")
            elif is_c_file(source.name):
                self._link(source)
            elif (path := self._path_of(source)) and path not in self._kept:
                self._kept[path] = source

    def _precedence(self, source: SourceFile) -> tuple[bool, bool, bool, int]:
        """A file that includes others goes before them, so that they are not linked as well."""
        includes_code = any(map(is_c_file, included_paths(source.content)))
        return not is_c_file(source.name), is_sideline(source), not includes_code, len(source.parts)

    def _path_of(self, source: SourceFile) -> str:
        """Relative to the main file; empty if it cannot be stored so."""
        depth = len(self._main.folder)
        path = "/".join((*source.folder[depth:], source_name(source.name)))
        return path if source.folder[:depth] == self._main.folder and _is_storable(path) else ""

    def _link(self, source: SourceFile) -> None:
        functions = external_functions(source.content)
        rival = next(
            (kept for kept in self._kept.values() if functions & external_functions(kept.content)),
            None,
        )
        included = {intended_name(posixpath.basename(p)) for p in included_paths(source.content)}
        path = self._path_of(source)
        if "main" in functions and (rival or is_sideline(source)):
            self._leave_out(source, "it has a main function of its own")
        elif rival:
            self._leave_out(source, f"it defines the same functions as {rival.shown}")
        elif intended_name(self._main.name) in included and "main" not in functions:
            self._leave_out(source, f"it includes {self._main.shown}")
        elif not path or path in self._kept:
            self._leave_out(source, f"its name or place keeps it from going with {MAIN_FILE}")
            text = f"{source.shown} was left out, and may be needed."
            self.review.append(doubt("unplaced-file", text, source))
        else:
            self._kept[path] = source
            self._add_includes(path)
        is_open_choice = rival and rival is not self._main and not is_sideline(source)
        if rival and is_open_choice and not same_code(source.content, rival.content):
            text = (
                f"{rival.shown} and {source.shown} define the same functions. The first was used."
            )
            self.review.append(doubt("ambiguous-files", text, rival, source))

    def _add_includes(self, first: str) -> None:
        """Puts each file where its #include looks, as a -I flag or a Mac's disk would find it."""
        pending = [first]
        while pending:
            includer = pending.pop()
            for written in included_paths(self._kept[includer].content):
                beside = posixpath.join(posixpath.dirname(includer), written)
                path = posixpath.normpath(beside)
                if path in self._kept or not (source := self._find(path)):
                    continue
                if not _is_storable(path) or len(self._kept) > 2 * len(self._others):
                    text = (
                        f"{self._kept[includer].shown} includes {printable(written)[:100]}, "
                        f"which cannot be placed in the folder of {MAIN_FILE}."
                    )
                    self.review.append(doubt("unplaced-file", text, source))
                    break
                self._kept[path] = source
                pending.append(path)
                if path != self._path_of(source):
                    self.notes.append(f"{source.shown} was used as {path}.")

    def _find(self, path: str) -> SourceFile | None:
        wanted = intended_name(posixpath.basename(path))
        alike = [source for source in self._others if intended_name(source.name) == wanted]
        found = [source for source in alike if self._path_of(source) == path] or alike
        if any(not same_code(source.content, found[0].content) for source in found):
            names = listing([source.shown for source in found])
            text = f"These files differ: {names}. The first was used."
            self.review.append(doubt("ambiguous-files", text, *found))
        return found[0] if found else None

    def _leave_out(self, source: SourceFile, reason: str) -> None:
        self.left_out.append(source)
        self.notes.append(f"{source.shown} was left out: {reason}.")


def _is_storable(path: str) -> bool:
    is_plain = "\ufffd" not in printable(path) and len(path.encode()) <= _LONGEST_PATH_BYTES
    return is_plain and bool(_STORABLE.fullmatch(path))
