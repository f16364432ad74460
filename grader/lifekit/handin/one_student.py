"""One student's files as a Submission."""

from collections.abc import Iterable
from pathlib import Path

from lifekit.handin.companions import ProgramFiles
from lifekit.handin.contents import Contents, SourceFile, doubt
from lifekit.handin.entries import Entry, disk_entry, folder_entries
from lifekit.handin.file_names import is_c_file, listing, without_extension
from lifekit.handin.finding_tests import find_tests
from lifekit.handin.identity import safe_id
from lifekit.handin.limits import RefusedError
from lifekit.handin.main_file import candidates, same_code
from lifekit.handin.outline import external_functions
from lifekit.model.errors import LifekitError
from lifekit.model.own_tests import FOLDER
from lifekit.model.review import ReviewReason
from lifekit.model.submission import MAIN_FILE, Candidate, Submission
from lifekit.model.visible import printable

_MOST_CANDIDATES = 6
_OTHER_KINDS = {
    "C++, not C": (".cpp", ".cc", ".cxx", ".c++"),
    "Java, not C": (".java",),
    "Python, not C": (".py", ".ipynb"),
    "a document, not a C file": (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"),
    "a picture, not a C file": (".png", ".jpg", ".jpeg", ".heic"),
    "text or a link typed into a web page, not a C file": (".html",),
    "a kind of archive that is not opened (zip and tar are)": (".rar", ".7z", ".gz"),
}


def read_submission(path: Path) -> Submission:
    """One .c file, folder or archive. In a folder with life.c at its top, that file is the one."""
    try:
        place = path.resolve(strict=True)
        if not place.is_dir():
            entries = [disk_entry(str(place), (path.name,))]
            return submission_from(safe_id(without_extension(path.name)), entries)
        is_working_folder = (place / MAIN_FILE).is_file()
        return submission_from(safe_id(place.name), folder_entries(place), is_working_folder)
    except OSError as error:
        raise unreadable(path, error) from error


def read_tests(folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """Those that would be handed in from a working folder, which need not hold a program yet."""
    above = (FOLDER,) if folder.resolve().name == FOLDER else ()
    entries = (entry.at(above + entry.parts) for entry in folder_entries(folder))
    try:
        return find_tests(Contents(entries, open_archives=False).every_file)
    except RefusedError as refusal:
        raise LifekitError(printable(f"{folder} was refused. {refusal}")) from refusal


def unreadable(path: Path, error: OSError) -> LifekitError:
    return LifekitError(printable(f"Cannot read {path}: {error.strerror}."))


def submission_from(
    student: str, entries: Iterable[Entry], is_working_folder: bool = False
) -> Submission:
    try:
        contents = Contents(entries, open_archives=not is_working_folder)
    except RefusedError as refusal:
        problem = f"The submission was refused. {refusal}"
        reason = ReviewReason("nothing-to-grade", problem, "refused")
        return Submission(id=student, problem=problem, review=[reason])
    at_top = [s for s in contents.sources if is_working_folder and s.parts == (MAIN_FILE,)]
    found = candidates(at_top or contents.sources)
    if not found:
        return _nothing_to_grade(student, contents)
    main = _fullest_copy(found, contents.sources)
    program = ProgramFiles(main, contents.sources)
    usual = _candidate(main, program, contents)
    doubts = _ambiguities(main, found, program, contents.sources) + program.review
    if not is_working_folder:
        doubts += _other_versions(main, found, program)
    rivals = [] if is_working_folder else _rivals(main, found, program)
    others = [_candidate(r, ProgramFiles(r, contents.sources), contents) for r in rivals]
    tests, unread = find_tests(contents.every_file, main.folder)
    return Submission(
        id=student,
        files=usual.files,
        tests=tests,
        graded_file=usual.graded_file,
        unused_work=usual.unused_work,
        notes=usual.notes + unread,
        review=list(dict.fromkeys(doubts))[:10],
        candidates=[usual, *others] if others else [],
    )


def _candidate(main: SourceFile, program: ProgramFiles, contents: Contents) -> Candidate:
    renamed = [f"{main.shown} was graded as {MAIN_FILE}."] if main.name != MAIN_FILE else []
    return Candidate(
        files=program.files,
        graded_file=main.shown,
        unused_work=_unused_work(contents, program)[:10],
        notes=renamed + program.notes + [f"Left out: {why}" for _, why in contents.refusals[:5]],
        review=list(dict.fromkeys(program.review))[:10],
    )


def _rivals(main: SourceFile, found: list[SourceFile], program: ProgramFiles) -> list[SourceFile]:
    """The other files that a TA may name as the program."""
    others = dict.fromkeys([*found, *program.left_out])
    rivals = [s for s in others if is_c_file(s.name) and not same_code(s.content, main.content)]
    return rivals[: _MOST_CANDIDATES - 1]


def _fullest_copy(found: list[SourceFile], sources: list[SourceFile]) -> SourceFile:
    """Of identical copies of the likeliest file, the one with most other files beside it."""
    copies = (source for source in found if same_code(source.content, found[0].content))
    return max(copies, key=lambda copy: sum(source.folder == copy.folder for source in sources))


def _ambiguities(
    main: SourceFile, found: list[SourceFile], program: ProgramFiles, sources: list[SourceFile]
) -> list[ReviewReason]:
    rivals = [source for source in found if not same_code(source.content, main.content)]
    if rivals:
        names = listing([source.shown for source in (main, *rivals)])
        text = f"Different files could be the program: {names}. The first was graded."
        return [doubt("ambiguous-files", text, *rivals)]
    other_folders = {source.folder for source in found} - {main.folder}
    return [
        doubt(
            "ambiguous-files",
            f"{source.shown} differs from the {source.name} that was graded.",
            source,
        )
        for source in sources
        if source.folder in other_folders
        and not same_code(source.content, program.files.get(source.name, source.content))
    ]


def _other_versions(
    main: SourceFile, found: list[SourceFile], program: ProgramFiles
) -> list[ReviewReason]:
    """Files of other names that define what the program defines, such as life_v2.c."""
    own = external_functions(main.content) - {"main"}
    return [
        doubt(
            "ambiguous-files",
            f"{other.shown} could be the program. {main.shown} was graded.",
            other,
        )
        for other in program.left_out
        if other not in found
        and own & external_functions(other.content)
        and not same_code(other.content, main.content)
    ]


def _unused_work(contents: Contents, program: ProgramFiles) -> list[str]:
    endings = tuple(ending for kind in _OTHER_KINDS.values() for ending in kind)
    foreign = [f for f in contents.others if f.size and f.name.lower().endswith(endings)]
    unread = [*contents.set_aside, *foreign, *(archive for archive, _ in contents.refusals)]
    return [source.shown for source in program.left_out] + [file.shown for file in unread]


def _nothing_to_grade(student: str, contents: Contents) -> Submission:
    files = [
        f"{source.shown} is {'empty' if is_c_file(source.name) else 'only a header'}"
        for source in contents.sources
    ] + sorted(map(_describe, contents.others))
    if not files:
        return Submission(id=student, problem="No files were handed in.")
    problem = f"There is no C program to grade: {'; '.join(files[:6])}"
    problem += f"; and {len(files) - 6} more." if len(files) > 6 else "."
    can_be_rescued = any(file.size or file.flaw for file in contents.others) or any(
        source.content.strip() for source in contents.sources
    )
    sizes = [(file.shown, file.size) for file in contents.others]
    sizes += [(source.shown, len(source.content)) for source in contents.sources]
    subject = listing([f"{name} {size}" for name, size in sorted(sizes)], most=20)
    review = [ReviewReason("nothing-to-grade", problem, subject)] if can_be_rescued else []
    return Submission(id=student, problem=problem, review=review)


def _describe(file: Entry) -> str:
    kinds = (kind for kind, endings in _OTHER_KINDS.items() if file.name.lower().endswith(endings))
    return f"{file.shown} {file.flaw or 'is ' + next(kinds, 'not a .c file')}"
