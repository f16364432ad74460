"""Gradescope: a folder for each submission, and a YAML file that names its submitters."""

from collections.abc import Iterator
from typing import IO

from lifekit.intake.archives import refusing_damage
from lifekit.intake.entries import Entry
from lifekit.intake.limits import RefusedError
from lifekit.intake.names import listing, printable
from lifekit.intake.platforms.layout import Layout, Student, Tree, Upload, contents, unclaimed

PLATFORM = "Gradescope"
METADATA = "submission_metadata.yml"

_FIELD_DEPTH = 4


def layout(tree: Tree) -> Layout | None:
    if METADATA not in tree:
        return None
    submitters = _submitters(tree[METADATA][0])
    folders = [top for top in tree if top.startswith("submission_") and top != METADATA]
    uploads = {
        top: _upload(top, list(submitters.get(top, {}).values()), contents(tree.get(top, [])))
        for top in dict.fromkeys([*folders, *submitters])
    }
    strays = [top for top in tree if top not in uploads and top != METADATA]
    return Layout(PLATFORM, list(uploads.values()), unclaimed(PLATFORM, strays))


def _upload(folder: str, submitters: list[dict[str, str]], entries: list[Entry]) -> Upload:
    students = [
        Student(person.get(":sid") or person.get(":email") or folder, person.get(":name", ""))
        for person in submitters
    ]
    upload = Upload(folder, students or [Student(folder)], entries)
    if not students:
        upload.needs_review.append(f"{METADATA} does not say who handed in {printable(folder)}.")
    if not entries:
        upload.needs_review.append(f"{METADATA} lists {printable(folder)}, which is not there.")
    if len(students) > 1:
        members = listing([student.name or student.id for student in students])
        upload.notes.append(f"Handed in by a group: {printable(members)}.")
    return upload


def _submitters(metadata: Entry) -> dict[str, dict[str, dict[str, str]]]:
    """Each submitter's fields, by folder and then by place in the group."""
    if metadata.flaw:
        raise RefusedError(f"{METADATA} {metadata.flaw}.")
    found: dict[str, dict[str, dict[str, str]]] = {}
    with refusing_damage(METADATA), metadata.open() as file:
        for (folder, section, place, field), value in _fields(file):
            if section == ":submitters" and value not in ("~", "null"):
                found.setdefault(folder, {}).setdefault(place, {})[field] = value.strip()
    return found


def _fields(file: IO[bytes]) -> Iterator[tuple[list[str], str]]:
    """The values _FIELD_DEPTH levels down, with their paths.

    Streamed, as the file also holds the autograder's output for every attempt of every student.
    Values stay text, so an id keeps its leading zeros.
    """
    import yaml

    path: list[str] = []
    nodes_seen: list[int] = []
    is_mapping: list[bool] = []
    try:
        for event in yaml.parse(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionEndEvent):
                del path[-1], nodes_seen[-1], is_mapping[-1]
                continue
            if path and isinstance(event, yaml.NodeEvent):
                value = event.value if isinstance(event, yaml.ScalarEvent) else ""
                nodes_seen[-1] += 1
                if not is_mapping[-1]:
                    path[-1] = str(nodes_seen[-1])
                elif nodes_seen[-1] % 2:
                    path[-1] = value
                elif len(path) == _FIELD_DEPTH:
                    yield path, value
            if isinstance(event, yaml.CollectionStartEvent):
                path.append("")
                nodes_seen.append(0)
                is_mapping.append(isinstance(event, yaml.MappingStartEvent))
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise RefusedError(f"{METADATA} is damaged ({cause}). Export it again.") from error
