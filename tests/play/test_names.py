import pytest

from spielkiste.core.errors import BadInput
from spielkiste.play.names import clean_name, name_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδος"),
        ("Ёжик", "ёЖИК"),
        ("İpek", "ipek"),
        ("IŞIK", "ışık"),
        ("Zoe\u0308", "ZOË"),
        ("Ｆｕｃｈｓ", "fuchs"),
        ("Fu\u200dchs", "Fuchs"),
        (" red   fox ", "Red\u00a0Fox"),
    ],
)
def test_names_that_are_the_same(one, other):
    assert name_key(clean_name(one)) == name_key(clean_name(other))


@pytest.mark.parametrize(("one", "other"), [("Bär", "Bar"), ("狐", "猫"), ("a b", "ab")])
def test_names_that_differ(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("  ", "players.name_empty"),
        ("\u3164\u200d", "players.name_empty"),
        ("x" * 33, "players.name_too_long"),
        ("a\u202eb", "players.name_character"),
        ("a\0", "players.name_character"),
    ],
)
def test_refused_names(name, code):
    with pytest.raises(BadInput) as refusal:
        clean_name(name)
    assert refusal.value.code == code
