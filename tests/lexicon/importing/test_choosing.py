import pytest

from quince.lexicon.reader import Doubt, FileError, Skip
from tests.support.documents import workbook

TWO_LANGUAGES = {
    "columns": "engelska,franska\nhorse,cheval\nwindow,fenêtre\nmilk,lait\nchair,chaise",
    "no header": "le cheval\tthe horse\nla fenêtre\tthe window\nle lait\tmilk\nla chaise\ta chair",
    "dashes": "1. cheval – horse\n2. fenêtre – window\n3. lait – milk\n4. chaise – chair",
    "spaced commas": "1, horse, cheval\n2, window, fenêtre\n3, milk, lait\n4, chair, chaise",
    "hyphens": "horse-le cheval\nwindow-la fenêtre\nmilk-le lait\nchair-la chaise",
    "hashes": "horse#cheval\nwindow#fenêtre\nmilk#lait\nchair#chaise",
    "colons": "horse:cheval\nwindow:fenêtre\nmilk:lait\nchair:chaise",
    "spaces": "horse cheval\nwindow fenêtre\nmilk lait\nchair chaise",
    "typed tabs": "horse\t\tcheval\nwindow\tfenêtre\nmilk\t\t\tlait\nchair\t\tchaise",
    "alternate lines": "Unit 2 list\n\nle cheval\nhorse\nla fenêtre\nwindow\nle lait\nmilk\n"
    "la chaise\nchair",
    "Anki": "#separator:tab\n#html:true\n"
    'Basic\tUnit 2\t<b>cheval</b> [sound:a.mp3]\t"<div class=""x"">horse</div>"\n'
    "Basic\tUnit 2\tfenêtre&nbsp;\twindow\nBasic\tUnit 2\tlait<br>\tmilk\n"
    "Basic\tUnit 2\tchaise\tchair",
}


@pytest.mark.parametrize("shape", TWO_LANGUAGES)
def test_the_dictionary_finds_its_own_language_in_a_list_of_two(read, shape):
    text = TWO_LANGUAGES[shape]
    assert list(read(text, "en").spellings) == ["horse", "window", "milk", "chair"]
    assert list(read(text, "fr").spellings) == ["cheval", "fenêtre", "lait", "chaise"]


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        (
            "en",
            "slow(ly)\nten/tenth\nlabel (–led, –ling)",
            "slow slowly ten tenth label labelled labelling",
        ),
        (
            "de",
            "auf/stehen\nan|rufen\nder/die Lehrer\ndas Haus, ¨-er",
            "aufstehen anrufen Lehrer Haus",
        ),
        ("fr", '"à gauche";"left"\n"pont le";"bridge"\n"île l’ (f)";"island"', "pont île"),
        ("fr", "penser à [qqn]\nse souvenir de\nun(e) ami(e)", "penser souvenir ami amie"),
        (
            "fr",
            "Noms : un pont, une île, la mer\nVerbes : lire, rire, dire",
            "pont île mer lire rire dire",
        ),
        ("es", "alto/a\ttall\nbajo, -a\tshort", "alto bajo"),
        ("en", "borrow /ˈbɒrəʊ/ (v) pożyczyć\nlend /lend/ (v) pożyczać", "borrow lend"),
        (
            "en",
            "Week 1\nfox, owl, oak tree, a long walk, elm\n\nWeek 2\nhen, cow",
            "fox owl elm hen cow",
        ),
        ("en", "This week: cat, dog, fish and horse.", "cat dog fish horse"),
        (
            "en",
            "Practise daily, please.\nknee knife knock gnome wrist wrong",
            "knee knife knock gnome wrist wrong",
        ),
        (
            "en",
            "delta\nland at a river's mouth\n\ngorge\na deep valley\n\nford\na shallow place",
            "delta gorge ford",
        ),
        ("en", "Animals\nfox\nowl\n\nTrees\noak\nelm", "fox owl oak elm"),
        (
            "en",
            "Week 1\nLong vowels\n1.\tkite\n2.\trope\n\nBonus\nparade\nvolume",
            "kite rope parade volume",
        ),
        ("en", "one,two,six\nred,blue\ncat,dog\nhen,fox", "one two six red blue cat dog hen fox"),
        ("en", "cat;dog;ice cream;recieve", "cat dog recieve"),
        ("en", "cat\ndog\nwalk\nfrend\ntree\nwhith", "cat dog walk frend tree whith"),
        ("en", "word,count\nfox,n/a\nowl,2\nhen,3", "fox owl hen"),
        (
            "en",
            "the of and a to\nin is you that it\nhe was for on are",
            "the and you that was for are",
        ),
        ("en", "book,noun\neat,verb\nred,adjective", "book eat red"),
        ("en", "February\nfriend\npeople", "February friend people"),
        ("en", "Because\nfriend\npeople", "Because friend people"),
        ("de", "Klasse\nSchule\nName\nWoche", "Klasse Schule Name Woche"),
        ("de", "der;Apfel;apple\ndie;Birne;pear\ndas;Brot;bread", "Apfel Birne Brot"),
        ("de", "Nomen;Verben\nHund;laufen\nMaus;nagen", "Hund laufen Maus nagen"),
        ("pt", "PROFESSORA: ANA\nDITADO DO DIA\n\n1- PÃO\n2- CHUVA\n3- MAR", "PÃO CHUVA MAR"),
        ("en", '{"notes": ["mine"], "easy": ["cat", "dog", "hen"]}', "cat dog hen"),
        ("en", '{"tags": ["a", "b", "c"], "words": ["cat", "dog", "hen"]}', "cat dog hen"),
        ("en", "tarpo 3\nlopd 1", "tarpo lopd"),
        ("en", "CAT\nDOG\nword\nhen", "CAT DOG word hen"),
        ("en", "→ cat\n→ dog\n→ hen", "cat dog hen"),
    ],
)
def test_a_list_gives_its_words_and_no_others(read, language, text, words):
    assert list(read(text, language).spellings) == words.split()


@pytest.mark.parametrize("separator", ",;")
def test_one_line_may_hold_more_words_than_a_table_has_columns(read, separator):
    words = [f"ca{first}{second}" for first in "abcdefghijkl" for second in "abcdefghijkl"]
    assert list(read(separator.join(words)).spellings) == words


WEEKS = workbook(
    {
        "Old": [["cat"], ["dog"], ["hen"]],
        "Read me": [["Instructions"], ["Pick a week and print it."]],
        "Week 1": [["No.", "Word"], [1, "light"], [2, "night"], [3, "sight"]],
        "Week 2": [["No.", "Word"], [1, "catch"], [2, "match"], [3, "fetch"], [4, "ditch"]],
    },
    hidden=["Old"],
)


def test_a_workbook_gives_its_first_visible_list_and_names_the_other_sheets(read):
    report = read(WEEKS)
    assert list(report.spellings) == ["light", "night", "sight"]
    assert report.warnings[Doubt.OTHER_SHEETS] == {
        "sheets": "1 ('Old'), 2 ('Read me'), 4 ('Week 2')"
    }
    assert {"cat", "catch"} <= set(report.texts[Skip.BESIDE])


def test_sheets_are_chosen_by_name_or_number_and_all_leaves_out_the_hidden(read):
    assert list(read(WEEKS, sheet="week 2,1").spellings)[2:4] == ["hen", "catch"]
    assert read(WEEKS, sheet="all", column="B").kept == 7
    with pytest.raises(FileError, match=r"no sheet '9'.*4 \('Week 2'\), all"):
        read(WEEKS, sheet="9")


def test_a_truth_value_among_the_words_is_the_languages_word_and_a_tick_box_is_none(read):
    rows = [["Haus", False], [True, False], ["Baum", True], [False, False], ["", False]]
    assert list(read(workbook({"S": rows}), "de").spellings) == ["Haus", "wahr", "Baum", "falsch"]


def test_a_header_that_looks_like_words_can_still_name_a_column(read):
    report = read("fruit,colour\napple,red\npear,green", column="colour")
    assert list(report.spellings) == ["red", "green"]
