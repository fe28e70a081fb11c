import pytest

from quince.lexicon.reader import Doubt, FileError, Skip
from tests.support.documents import pdf, word


def test_a_word_document_gives_its_tables_and_bullets_and_names_the_rest(read):
    document = word(
        "# Vocabulaire",
        "Nom : ________",
        "Apprends ces mots pour lundi.",
        [["English", "Français"], ["horse\nwindow", "le cheval\nla fenêtre"], ["milk", "le lait"]],
        "# Animaux",
        "* un lapin",
        "* une souris",
        header="École Pasteur",
    )
    report = read(document, "fr")
    assert list(report.spellings) == ["cheval", "fenêtre", "lait", "lapin", "souris"]
    assert {"horse", "lundi", "Pasteur"} <= set(report.texts[Skip.BESIDE])


def test_a_pdf_is_read_by_its_columns_on_every_page(read):
    report = read(
        pdf(
            "Name: ______\nLearn these by Friday.\n1. knee\t4. gnome\t7. lamb\n2. knife\t5. wrist\n"
            "3. knock\t6. wrong",
            "",
            "cheval\thorse\nfenêtre\twindow\nlait\tmilk",
        )
    )
    words = "knee gnome lamb knife wrist knock wrong horse window milk"
    assert " ".join(report.spellings) == words
    assert report.warnings[Doubt.PAGES_WITHOUT_TEXT] == {"count": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf(""), "A scan or a photo"),
        (pdf("cat", locked=True), "password"),
        (pdf("cat")[:40], "damaged"),
        (word("cat")[:-400], "damaged"),
    ],
    ids=["scanned", "locked", "half a PDF", "half a Word document"],
)
def test_a_document_that_cannot_be_read_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(FileError, match=cause):
        read(content)
