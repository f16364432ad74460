"""The shared fixtures, and the rule for which tests `make quick` runs.

Under --quick a test is skipped as soon as it tries to start a process, so a new test needs no
mark. Only one that takes over a second without any process has to be marked `slow`.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from lifekit.authoring.new_kit import create_kit
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import default_root, load_kit
from lifekit.kit.settings import Hidden
from lifekit.kit.tomlfile import read_toml
from lifekit.system.sandbox import open_sandbox
from made_course import Course, grade_by_text
from programs import rewrite

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Playwright starts its process in an event loop, from which a skip does not get out.
NEVER_QUICK = {"browser", "grader"}
OTHER_STARTS = {"os.fork", "os.forkpty", "os.system"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only fast tests that start no process")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        left_out = [item for item in items if is_slow(item) or NEVER_QUICK & {*item.fixturenames}]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]
        sys.addaudithook(skip_at_a_process)
    else:
        # A long test that starts last would keep one worker busy while the others idle.
        items.sort(key=lambda item: not is_slow(item))


def is_slow(item):
    return item.get_closest_marker("slow") is not None


def skip_at_a_process(event, arguments):
    if event in OTHER_STARTS or (event == "subprocess.Popen" and not is_formatter(arguments[0])):
        pytest.skip("starts a process")


def is_formatter(program):
    """The style rules need it, and it takes milliseconds."""
    return Path(program).name == "clang-format"


@pytest.fixture(scope="session")
def kit():
    return load_kit()


@pytest.fixture(scope="session")
def grader(kit):
    return Grader(kit, open_sandbox([kit.root]))


@pytest.fixture(scope="session")
def quick(grader):
    """Without the memory tools, which take most of the time."""
    return Grader(grader.kit, grader.sandbox, checks_memory=False)


def kit_of_level(tmp_path_factory, level):
    folder = tmp_path_factory.mktemp(level) / "kit"
    create_kit(folder, level)
    shutil.copy(default_root() / "rubric" / "hidden.toml", folder / "rubric")  # A fixed seed.
    return folder


@pytest.fixture(scope="session")
def full_kit(tmp_path_factory):
    return kit_of_level(tmp_path_factory, "full")


@pytest.fixture(scope="session")
def open_kit(tmp_path_factory):
    return kit_of_level(tmp_path_factory, "open")


@pytest.fixture
def own_kit(tmp_path):
    """Not the default kit's hidden worlds, but always the same, so that it is proven once."""
    create_kit(tmp_path / "kit", "guided")
    hidden = tmp_path / "kit" / "rubric" / "hidden.toml"
    rewrite(hidden, read_toml(hidden, Hidden).seed, "0123456789abcdef" * 2)
    return tmp_path / "kit"


@pytest.fixture
def course(tmp_path, own_kit, monkeypatch):
    course = Course(tmp_path, own_kit)
    grade_by_text(monkeypatch, course.graded)
    return course


@pytest.fixture
def open_folder():
    """Unlike tmp_path, any user can reach it, so only the sandbox keeps a program out."""
    folder = Path(tempfile.mkdtemp(prefix="lifekit test é ", dir="/tmp"))
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)
