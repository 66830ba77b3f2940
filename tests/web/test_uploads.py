"""Files that are dropped on the lead's page."""

import gzip
import os
import shutil
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpusqa.core.errors import CorpusqaError
from corpusqa.web.lead import uploads
from tests.web.lead import Lead, text_of
from tests.web.test_review_server import ROWS, conllu

FISH = conllu(ROWS).encode()  # 8 words.


def corpora(audit):
    return {entry.name: entry.words for entry in audit.catalog.entries()}


def test_a_file_arrives_whole_in_pieces_and_only_inside_the_audit(audit, lead, monkeypatch):
    monkeypatch.setattr(uploads, "PIECE", 50)
    work = lead.do("load", lead.upload({"../../žádat <1>.conllu": FISH}))

    assert (work["state"], list(corpora(audit).values())) == ("done", [8])
    assert [path.name for path in Path().iterdir()] == [audit.folder.name]
    assert [path.read_bytes() for path in audit.folder.rglob("žádat*.conllu")] == [FISH]


def test_a_folder_is_one_corpus_and_a_second_file_of_one_name_is_another(audit, lead):
    folder = {"bank/a.conllu": FISH, "bank/more/b.conllu.gz": gzip.compress(FISH), "bank/README.md": b"# A bank\n"}
    pair = {"ud-train.conllu": FISH, "ud-test.conllu": FISH, "LICENSE.txt": b"All may use it.\n"}
    for files in (folder, {"fish.conllu": FISH}, {"fish.conllu": FISH * 3}, pair):
        assert lead.do("load", lead.upload(files))["state"] == "done"

    assert corpora(audit) == {"bank": 16, "fish": 8, "fish-2": 24, "ud-train-etc": 16}


def test_columns_without_names_are_asked_for_with_the_rows_in_view(audit, lead):
    about = lead.upload({"rows.txt": b"".join(b"k%d\tx%d\tw%d\tz%d\ty\n" % (n, n, n, n) for n in range(70))})
    asked = lead.do("load", about)

    assert asked["state"] == "failed" and corpora(audit) == {}
    assert asked["html"].count("<select") == 5 and "k0 x0 w0 z0 y" in text_of(asked["html"])
    assert lead.do("load", about, columns="_,lemma,form,_,pos")["go"] == "profile?corpus=rows"
    assert audit.corpus("rows").find('[word="w7" & lemma="x7" & pos="y"]').hits == 1


def test_a_broken_file_is_told_by_its_line_and_leaves_nothing_once_it_is_discarded(audit, lead):
    lines = FISH.split(b"\n")
    broken = next(at for at, line in enumerate(lines) if line.startswith(b"2\t"))
    lines[broken] = b"2\tfish"
    about = lead.upload({"broken.conllu": b"\n".join(lines)})

    assert f"broken.conllu:{broken + 1}:" in text_of(lead.do("load", about)["html"])
    lead.post(f"uploads/{about['upload']}/discard", {})
    assert corpora(audit) == {} and list((audit.folder / "uploads").iterdir()) == []


@pytest.mark.parametrize(
    ("announced", "cause"),
    [
        ([{"name": "big", "size": 2_001_000_000}], "2,001 MB, and the page takes 2,000 MB"),
        ([{"name": str(n), "size": 1} for n in range(5001)], "5,001 files, and the page takes 5,000"),
        ([{"name": "A.txt", "size": 1}, {"name": "a.txt", "size": 1}], "Two of the files"),
        ([{"name": "a", "size": 1}, {"name": "a/b", "size": 1}], "Two of the files"),
        ([{"name": "a", "size": -1}], "No file"),
        ([], "No file"),
    ],
)
def test_what_is_past_a_limit_is_refused_before_it_is_sent(audit, lead, announced, cause):
    response = lead.post("uploads", announced)

    assert response.status_code == 422 and cause in response.json["error"]
    assert not (audit.folder / "uploads").exists()


def test_a_file_takes_no_more_than_was_announced_and_a_part_of_it_is_never_loaded(audit, lead):
    upload = lead.post("uploads", [{"name": "fish.conllu", "size": 2 * len(FISH)}]).json["upload"]
    statuses = [
        lead.post(f"uploads/{upload}/{place}", piece).status_code
        for place, piece in (("0/0", FISH), ("0/0", FISH), (f"0/{len(FISH)}", FISH + b"x"), ("1/0", FISH))
    ]

    assert statuses == [200, 422, 422, 422]
    assert "Only a part of fish.conllu" in lead.do("load", {"upload": upload})["html"] and corpora(audit) == {}


def test_only_what_was_never_loaded_is_cleared_away_also_in_a_copy_of_the_audit(audit, lead, jobs):
    loaded, abandoned = lead.upload({"fish.conllu": FISH}), lead.upload({"other.conllu": FISH})
    lead.do("load", loaded)
    copy = Path(shutil.copytree(audit.folder, "elsewhere/copy"))
    for path in copy.glob("uploads/*/.*"):
        os.utime(path, (0, 0))
    moved = Lead(copy, jobs)
    moved.post(f"uploads/{loaded['upload']}/discard", {})
    moved.upload({"new.conllu": FISH})

    assert [(copy / "uploads" / about["upload"]).exists() for about in (loaded, abandoned)] == [True, False]


@given(st.lists(st.sampled_from(["..", ".", "/", "\\", "C:", "a", "é", " ", "\0", "nul", "-", "~"]), max_size=8))
def test_no_name_leads_out_of_its_folder_on_any_system(pieces):
    try:
        name = uploads.safe_name("".join(pieces))
    except CorpusqaError:
        assert set(pieces) <= {"/", "\\"}
        return
    for path in (PurePosixPath(name), PureWindowsPath(name)):
        assert path.parts and not path.anchor and ".." not in path.parts and not path.is_reserved()
    assert "\0" not in name
