import pytest

from spielkiste.core.text import decode

TEXT = "Tür – café\nzwei\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"],
)
def test_every_usual_way_of_saving_reads_the_same(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_a_mark_before_windows_text_and_a_dos_end_are_dropped():
    assert decode(b"\xef\xbb\xbfT\xfcr\x1a") == "Tür"
