from dataclasses import replace

import pytest

from quince.lexicon.family import unseen_words
from quince.lexicon.lookalikes import as_seen, is_blank, skeleton
from quince.lexicon.names import holds_slur, is_rude
from quince.lexicon.shipped import known_languages

LANGUAGES = list(known_languages().values())
SLURS = ["chink", "faggot", "wetback", "kanake", "maricon", "polacks", "spic"]
PEOPLE = [
    "Lena Mohr", "Jan van Dyke", "JanVanDyke", "Anna Polak", "Anna Polák", "Marica", "Marica S.",
    "Carrie Coon", "Kike García", "Fjolla", "Vlado", "Rita L.", "rita l", "Jo To", "Dag O.",
    "Sam Bo", "Tran Ny", "Mari Cao", "Dick", "Dick Van Dyke", "Fanny", "Alan Cumming", "Randy",
    "Jodi", "Niall Horan", "Çağa", "Ana L.", "Сергей", "李雷", "أحمد", "Νίκος",
]  # fmt: skip
INNOCENT = [
    "Scunthorpe", "Spicy Raccoon", "R a c c o o n", "Sniggering", "Class 5", "Jo70", "Room 455",
    "Pakistan", "Japan", "Cocktail Hour", "Sussex", "Flotte", "Horno", "Pąki", "Fan Club",
    "Hora de jugar", "Café con leche", "Höra", "Mean Machine", "Top Ten Is Here",
]  # fmt: skip


def disguises(word):
    yield from (word, word.upper(), f"The {word.title()}_99", f"Big{word.title()}Fan")
    yield "".join(letter.upper() if at % 2 else letter for at, letter in enumerate(word))
    for gap in (
        " ",
        ".",
        "_",
        "\u200b",
        "\u00ad",
        "\u3164",
        "\u2800",
        "\ufe0f",
        "\u0301",
        "\u0941",
    ):
        yield gap.join(word)
        yield word[:2] + gap + word[2:]
    yield f"the\u200b{word}"
    yield word[:2] + word[2] * 4 + word[3:]
    for plain, alike in [
        ("aceiop", "асеіор"), ("aeio", "áëíø"), ("aeio", "4310"), ("aikno", "αικηο"),
        ("acefiknot", "ᴀᴄᴇꜰɪᴋɴᴏᴛ"), ("l", "I"), ("l", "1"),
    ]:  # fmt: skip
        yield word.translate(str.maketrans(plain, alike))
    yield word.upper().translate(str.maketrans("ABCEHKMOPT", "АВСЕНКМОРТ"))
    yield word.upper().replace("I", "l")
    for first in "ａ𝐚ⓐ🅐🇦":
        yield "".join(chr(ord(first) + ord(letter) - ord("a")) for letter in word)


@pytest.mark.parametrize("slur", SLURS)
def test_no_disguise_gets_a_slur_through(slur):
    assert [name for name in disguises(slur) if not holds_slur(name, LANGUAGES)] == []


def test_real_names_and_innocent_words_hold_no_slur():
    assert [name for name in PEOPLE + INNOCENT if holds_slur(name, LANGUAGES)] == []


@pytest.mark.parametrize(
    "name",
    ["Dyke", "Coon 99", "Dirty Dyke", "TheKike", "coon coon", "Stupid Polak", "xxfaggotxx"],
)
def test_a_slur_that_is_also_a_name_passes_only_as_a_name(name):
    assert holds_slur(name, LANGUAGES)


def test_a_slur_is_found_as_its_own_language_spells_it():
    assert holds_slur("Kümmeltürke", LANGUAGES)
    russian = replace(known_languages()["ru"], hidden=frozenset({"бяка"}))
    assert holds_slur("Злой БЯКА", [russian])
    assert not holds_slur("Злой БЯКА", LANGUAGES)


def test_a_rude_word_is_no_slur_but_is_rude():
    names = ["Big Dick", "ShitHead", "s h i t", "sh1t", "fück", "xfuckx", "Scheiße", "Cock", "Ѕех"]
    assert [name for name in names if not is_rude(name, LANGUAGES)] == []
    assert [name for name in names if holds_slur(name, LANGUAGES)] == []


def test_real_names_and_another_language_s_everyday_words_are_not_rude():
    assert [name for name in PEOPLE + INNOCENT if is_rude(name, LANGUAGES)] == []


@pytest.mark.parametrize(
    "names",
    [
        "F*ck, f**k off, F***, SH*T, Sh!t, a$$, a55, d_ck, fxck, D*ldo, M*rde, A****loch, p3n15",
        "Fvck you, fuq, phuck, fcuk, fck, shyt, btch, biatch, fukin, wnker, kurva, f v c k",
        "bigdick69, suckmydick, dickface, Shitgibbon, Wanksplat, Pissflaps",
        "Bellend, Bell End, Knobhead, Tosspot, Minger, Slag, You kunt, STFU, H1tler",
        "Deez Nuts, Sod off Tom, Fick dich, Gros con, fu ck you, sh it happens, Big pen is",
        "8===D, 8 = = D, c===3, ( . Y . ), (_!_), ╭∩╮, 🖕, Ann 🖕🏽, 🍆💦, 👉🏿👌, 卐, 80085",
    ],
    ids=["masked", "misspelt", "glued", "slang", "phrases", "drawn"],
)
def test_swearing_is_rude_however_it_is_put(names):
    assert [name for name in names.split(", ") if not is_rude(name, LANGUAGES)] == []


def test_a_masked_or_misspelt_slur_is_a_slur():
    names = ["n*gger", "n1gg4", "niqqa", "f@ggot", "r*tard", "ch*nk", "cvnt"]
    assert [name for name in names if not holds_slur(name, LANGUAGES)] == []


@pytest.mark.parametrize(
    "names",
    [
        "Meet me on Friday, The pen is mightier, I don't even care, Hora de, Jij bent nu de baas",
        "Bitte warten, Je kunt het, Réessaie plus tard, Je suis en retard, Aan de slag, Küken",
        "James Cook, Anne de Kok, Van Dyck, Phuc, Kuntz, Assis, Shital, Pornthip, Mc Anally, Mendy",
        "M*A*S*H, A** team, *Star*, C#, 8-D, :-), B=D, Year 8 D, Ann 🍑, 👍, 🍌🐒, Tom1988, O.K.",
    ],
    ids=["neighbours", "another language", "near a swear word", "symbols"],
)
def test_what_only_resembles_swearing_is_allowed(names):
    refused = (
        it for it in names.split(", ") if is_rude(it, LANGUAGES) or holds_slur(it, LANGUAGES)
    )
    assert list(refused) == []


def test_a_family_safe_round_shows_no_slang_or_misspelt_swearing_that_was_entered():
    unseen = unseen_words(known_languages()["en"], True, ["knob"])
    entered = ["bellend", "fvck", "phuk", "knob", "tarpo"]
    assert [word for word in entered if word not in unseen] == ["knob", "tarpo"]


def test_a_name_is_blank_if_nothing_of_it_is_drawn():
    blank = ["\u3164", "\u2800", "\uffa0", "\u115f\u1160", "\u200b \u0301", "\U000e0041", "\u17b4"]
    assert all(map(is_blank, blank))
    assert not any(map(is_blank, ["a\u3164", "⠁", ".", "👩‍👩‍👧", "한"]))


def test_look_alikes_are_seen_as_one():
    assert as_seen("Вօ\u200bb") == "Bob"
    assert len({skeleton(name) for name in ("Emily", "EMILY", "Еrni1у", "Émily")}) == 1
    assert skeleton("Emily") != skeleton("Emilia")
    assert skeleton("किरण") != skeleton("करण")
