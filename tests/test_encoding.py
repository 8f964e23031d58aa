import pytest

from failsdiff.model.text import encoding_of


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_mark_wins_over_a_declaration_and_is_consumed(codec):
    text = '<?xml version="1.0" encoding="latin1"?><é/>'
    data = ("\ufeff" + text).encode(codec)
    assert data.decode(encoding_of(data)) == text


@pytest.mark.parametrize(
    ("start", "codec"),
    [
        (b'<?xml version="1.0" encoding="ISO-8859-1"?>', "ISO-8859-1"),
        (b"<?xml version='1.0'\n encoding = 'Shift_JIS' ?>", "Shift_JIS"),
        (b"", "utf-8"),
        (b'<meta charset="latin1">', "utf-8"),
        (b'<?xml version="1.0"?><a encoding="latin1"/>', "utf-8"),
        (b'log\n<?xml version="1.0" encoding="latin1"?>', "utf-8"),
    ],
)
def test_only_a_declaration_at_the_very_beginning_counts(start, codec):
    assert encoding_of(start) == codec


@pytest.mark.parametrize("name", ["klingon", "hex", "rot13", "idna", "undefined", "UTF-16", "utf-16be", "utf-32"])
def test_a_declaration_that_cannot_be_true_is_ignored(name):
    assert encoding_of(f'<?xml version="1.0" encoding="{name}"?>'.encode()) == "utf-8"
