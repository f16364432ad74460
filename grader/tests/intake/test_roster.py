"""Reading a roster, as people and platforms save one."""

import pytest

from lifekit.intake.roster import read_roster
from lifekit.model.errors import LifekitError

PLAIN = """\
Section A
ID,Name,Section,Team,TA,Submitted,Extension days
s01,Student É 01,A,red,ta1,2026-10-04 08:00,2
s02,Student 02,A,-,,,
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return read_roster(tmp_path / "roster.csv")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_plain_roster(read, encoding, delimiter):
    one, two = read(PLAIN.replace(",", delimiter), encoding)
    assert (one.ids, one.name, one.section, one.ta) == (["s01"], "Student É 01", "A", "ta1")
    assert (one.team, str(one.submitted), one.extension_days) == ("red", "2026-10-04 08:00:00", 2)
    assert (two.team, two.submitted, two.extension_days) == ("", None, 0)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (
            'Student,ID,SIS User ID\nPoints Possible,,\nStudent 01,1,71\n"Student, Test",9,',
            ["1", "71"],
        ),
        ("Identifier,Full name,Email address\nParticipant 1,Student 01,a@example.edu", ["1"]),
        ("ID,Name,Bewertung,A (Abgabe),B (Bewertung)\nTeilnehmer/in1,Student 01,,-,-", ["1"]),
        ("First Name,Last Name,SID,Email\nStudent,01,71,a@example.edu", ["71", "a@example.edu"]),
        ("Last Name,First Name,Username,Student ID\n01,Student,s01,71", ["s01", "71"]),
        ("OrgDefinedId,Username,Last Name,First Name\n#71,#s01,01,Student", ["s01", "71"]),
    ],
)
def test_a_gradebook_is_a_roster(read, text, ids):
    assert [(person.ids, person.name) for person in read(text)] == [(ids, "Student 01")]


@pytest.mark.parametrize("title", ["Extension (days)", "extension", "extension-days"])
def test_plain_spellings_no_total_and_no_team_that_is_yet_to_be_named(read, title):
    [person] = read(f"id,Team name,{title},Extension reason\na,TBD,2,\nTotal,,2,\n,Average,2,")
    assert (person.team, person.extension_days) == ("", 2)


def test_an_assignments_title_is_no_near_miss(read):
    assert read("Student,ID,Team project (7),Extension lab Current Score\nA,1,,")


def test_odd_characters_do_not_make_utf_8_pass_for_another_encoding(read):
    assert "Student É" in read(PLAIN.replace("É 01", "É \x1b[32m01\x1b[0m"))[0].name


def test_our_id_comes_first_even_beside_a_platforms_titles(read):
    assert read("id,username,last name\n41001,s01,01")[0].ids[0] == "41001"


def test_moodle_gives_times_and_extensions(read):
    [person] = read(
        "Identifier,Status,Last modified (submission)\nParticipant 1,"
        '"Submitted - Extension granted until: Monday, 5 October 2026, 9:00 AM - Graded",'
        '"Saturday, 3 October 2026, 11:58 PM"'
    )
    assert [str(person.submitted), str(person.due)] == [
        "2026-10-03 23:58:00",
        "2026-10-05 09:00:00",
    ]


@pytest.mark.parametrize(
    ("time", "other"),
    [
        ("2026-10-04T08:00", ""),
        ("Oct 4 2026 8:00 AM", ""),
        ("10/4/26 8:00", "9/30/26 8:00"),
        ("04.10.2026 08:00", "30.09.2026 08:00"),
    ],
)
def test_ways_to_write_a_time(read, time, other):
    assert str(read(f"id,submitted\na,{time}\nb,{other}")[0].submitted) == "2026-10-04 08:00:00"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name\nStudent 01", "not a roster"),
        ("id,name\n", "no students"),
        ("id,name\n,Student 01", "line 2 has no id"),
        ("id,team\na,1\na,2", "lines 2 and 3"),
        ("id,Extention\na,2", '"Extention" would be ignored'),
        ("id,Extension (hours)\na,2", "If it means extension_days"),
        ("id,Group\na,2", "If it means team"),
        ("id,Extension HW3\na,2", "If it means extension_days"),
        ("id,extension,extension_days\na,1,2", "Keep one"),
        ('id,name,extension\na,"A,\nb,B,2', "quotation mark .* line 2"),
        ("id,extension_days\na,two", 'line 2 has "two"'),
        ("id,submitted\na,10/4/2026 8:00", "line 2 could have the day or the month first"),
        ("id,submitted\na,2026-10-04", "time of day"),
        ("id,submitted\na,2026-10-04 8:00 CST", "cannot be read"),
    ],
)
def test_what_cannot_be_known_is_an_error(read, text, cause):
    with pytest.raises(LifekitError, match=cause):
        read(text)
