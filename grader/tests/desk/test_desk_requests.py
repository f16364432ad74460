"""The desk without a browser: who gets in, and what it does with requests that no page sends."""

import re
import sys
import zipfile
from decimal import Decimal
from pathlib import Path

import pytest

from lifekit.classroom.corrected_copies import write_copy
from lifekit.classroom.deciding import adjust
from lifekit.classroom.folder import GradedFolder, standing_of
from lifekit.classroom.register import Register, save_register
from lifekit.classroom.runs import expect
from lifekit.classroom.store import save_result
from lifekit.cli import commands
from lifekit.desk.live_class import LiveClass, short_key
from lifekit.desk.server import make_desk
from lifekit.model.enrollment import Seat
from lifekit.model.errors import LifekitError
from lifekit.model.result import Source
from made_results import made_finding, made_result

PAGES = ["", "index.html", "students/s01.html", "feedback/s01.html", "static/desk.js"]
MARK = f"/token/mark/{short_key('s01')}"


@pytest.fixture
def client(tmp_path):
    for student in ("s01", "s02", "s03"):
        save_result(tmp_path, made_result(student, needs_review=["Look."]))
    return make_desk(LiveClass(tmp_path), "token", "ta1", lambda: None).test_client()


def post(client, action, headers=None, **fields):
    page = client.get(MARK).text
    fields.setdefault("student", re.search(r'name="student" value="(.*?)"', page)[1])
    fields["seen"] = re.search(r'data-seen="(\d+)"', page)[1]
    return client.post(f"/token/{action}", data=fields, headers=headers)


@pytest.mark.parametrize("page", PAGES)
def test_every_page_needs_the_token_and_our_own_host(client, page):
    def status(token, host):
        with client.get(f"/{token}/{page}", headers={"Host": host}) as response:
            return response.status_code

    assert status("token", "localhost:9000") == status("token", "127.0.0.1:1") == 200
    assert {status(token, "localhost") for token in ("toke", "tokené", "static")} == {403}
    assert status("token", "localhost.example") == 403


@pytest.mark.parametrize("origin", ["http://localhost:81", "http://other.example", "null"])
def test_another_origin_changes_nothing(client, tmp_path, origin):
    assert post(client, "accept", {"Origin": origin}).status_code == 403
    assert GradedFolder(tmp_path).decisions == {}
    assert post(client, "accept", {"Origin": "http://localhost"}).status_code == 303


@pytest.mark.parametrize(
    "path", ["students/..%2Fresults%2Fs01.html", "static/../server.py", "results/s01.json"]
)
def test_no_path_reaches_a_file(client, path):
    assert client.get(f"/token/{path}").status_code == 404


@pytest.mark.parametrize(
    ("action", "fields", "message"),
    [
        ("mark", {"why": " "}, "needs a reason"),
        ("mark", {"why": "x" * 2001}, "at most 2000"),
        ("mark", {"why": "x", "points": "1,5"}, "such as 1.5"),
        ("mark", {"why": "x", "points": "NaN"}, "from -10 to 10"),
        ("mark", {"why": "x", "target": "style"}, "such as 1.5"),
        ("mark", {"why": "x", "target": "style", "points": "2", "keep": "on"}, "from 0 to 1"),
        ("mark", {"why": "x", "file": "life.c", "line": "9999"}, "no line 9999"),
        ("mark", {"why": "x", "points": "2"}, "Write -2 to deduct, or +2 to add"),
        ("mark", {"saved": "gone"}, "no longer there"),
        ("correct", {"code": "", "student": "../s01:0"}, "not in this class"),
        ("correct", {"code": "x" * (2**20 + 1)}, "over 1 MB"),
        ("remove", {"topic": "style"}, "no longer there"),
        ("share", {"tas": " , "}, "at least one TA"),
        ("undo", {}, "ta1 has nothing to undo"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(client, tmp_path, action, fields, message):
    response = post(client, action, **fields)
    assert (response.status_code, response.mimetype) == (400, "text/plain")
    assert message in response.text
    assert GradedFolder(tmp_path).decisions == {}


def test_the_reports_are_live(client):
    post(client, "mark", why="Well named.", points="+0.5", file="life.c", line="40")
    for page in ("students/s01.html", "feedback/s01.html"):
        assert "Well named." in client.get(f"/token/{page}").text
    assert "ta1" not in client.get("/token/feedback/s01.html").text
    assert "10.5" in client.get("/token/index.html").text


def test_hidden_names_are_on_no_screen(client, tmp_path):
    source = Source(file="life.c", text="// By Alpha Beta, abeta7\nint alpha;\n")
    result = made_result("abeta7", name="Alpha Beta", sources=[source], findings=[made_finding()])
    result.flag("ambiguous-files", "abeta7_life.c could be the program.")
    save_result(tmp_path, result)
    for screen in ("", f"mark/{short_key('abeta7')}"):
        assert "abeta7" in client.get(f"/token/{screen}").text
        hidden = client.get(f"/token/{screen}?hide=on").text
        assert not re.search("Alpha|Beta|abeta7", hidden)
    assert " alpha;" in hidden
    expect(tmp_path, {"s01": "other work"})
    assert post(client, "accept?hide=on").text.startswith("This student cannot be accepted")


def test_a_folder_of_the_first_release_opens_and_can_be_undone(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "formats" / "format-1.zip") as archive:
        archive.extractall(tmp_path)
    client = make_desk(LiveClass(tmp_path / "graded"), "token", "ta1", lambda: None).test_client()
    page = f"/token/mark/{short_key('s04')}"
    assert 'id="score">9<' in client.get(page).text
    number = re.search(r'name="act" value="(\d+)">Undo', client.get(page).text)[1]
    client.post("/token/undo", data={"act": number, "seen": "99"})
    assert 'id="score">8.5<' in client.get(page).text


def test_without_the_staff_extra_serve_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "lifekit.desk.server")
    monkeypatch.setitem(sys.modules, "flask", None)
    with pytest.raises(LifekitError, match="needs flask, from the staff extra"):
        commands.main(["serve", str(tmp_path)], standalone_mode=False)


def test_a_team_shares_its_marks_its_copy_and_its_refusals(client, tmp_path):
    seats = {student: Seat(work="s02", ta="ta9") for student in ("s01", "s02")}
    save_register(tmp_path, Register(seats=seats))
    assert "2 students" in client.get("/token/?ta=ta9").text
    student = re.search(r'name="student" value="(.*?)"', client.get(MARK).text)[1]
    adjust(tmp_path, "s02", "style", Decimal(0), "For both.", "ta2")
    refused = client.post("/token/accept", data={"student": student, "seen": 0})
    assert (refused.status_code, "For both." in refused.text) == (409, True)
    assert standing_of(tmp_path, "s01").score == 9
    post(client, "remove", topic="style")
    assert [standing_of(tmp_path, member).score for member in seats] == [10, 10]
    write_copy(tmp_path, "s02", b"the copy of both")
    assert "the copy of both" in client.get(MARK.replace("/mark/", "/correct/")).text
