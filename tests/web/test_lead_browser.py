"""What the scripts of the lead's pages do, in Chromium."""

import pytest

from tests.web.test_review_server import ROWS, conllu

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def lead_at(audit, site, visit):
    return lambda page: visit(f"{site.origin}/{audit.team.new_link('chief', lead=True)}/lead/{page}")


def test_she_drops_rows_without_names_and_says_what_each_column_holds(audit, lead_at):
    lead = lead_at("")
    lead.page.evaluate(DROP, ["rows.txt", "".join(f"k{n}\tx{n}\tw{n}\tz{n}\ty\n" for n in range(70))])
    for column, role in enumerate(["_", "lemma", "form", "_", "pos"], start=1):
        lead.page.get_by_label(f"Column {column}").select_option(role)
    lead.sees("#load .command", "corpusqa profile rows.txt --columns _,lemma,form,_,pos")
    lead.page.click("#load [type=submit]")
    lead.sees(".first-words", "w0")

    assert audit.corpus("rows").find('[word="w7" & lemma="x7" & pos="y"]').hits == 1


def test_one_key_opens_a_hit_in_the_editor_and_another_leads_back_to_its_place(load, lead_at):
    load(conllu(ROWS) * 5, "fish.conllu")
    lead = lead_at("search?corpus=fish&query=[]")
    lead.page.click("button.more")
    lead.page.hover(".hits tbody tr >> nth=34")
    lead.press("e")
    lead.page.wait_for_url("**/edit/*/?word=34")
    lead.sees("table")
    lead.press("Escape")

    lead.sees("a.edit[href$='word=34']")  # It is past the rows that are shown at first.
