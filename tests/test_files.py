"""Text comes back as it was written, whatever saved it."""

import pytest

from remiza.core.files import decode_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
POLISH = [
    *("", "a", "{}", "ż", "ąę", "Żule", "20 Żule\r\n", "id;siła\nzule;3", "„Łomot” – 5 zł"),
    *("GĘŚ", "STÓŁ", "ciężą"),  # in cp1250, these are valid UTF-8 too
    "# coding: latin-1\nŻółć",
    "x;;;;;;!!!@@@###\n" * 500 + "ś",
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1250"])
@pytest.mark.parametrize("text", POLISH, ids=lambda text: text[:12])
def test_polish_text_however_short(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["Коза;2", "Sołtys 😀", "name = '山羊'", "Müller § 5"])
def test_other_scripts(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_a_stray_byte_spoils_only_itself():
    assert decode_text("20 Żule".encode("cp1250") + b"\x81") == "20 Żule\ufffd"
    assert decode_text("20 Żule\0".encode()) == "20 Żule\0"
