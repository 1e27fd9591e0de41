"""Bytes as text, in the encodings that editors and spreadsheets save."""

from json import detect_encoding

import chardetng_py


def decode_text(data: bytes) -> str | None:
    """The text of a file in any UTF, or else as Firefox would read it in Western Europe. None if it is not text."""
    try:
        # Firefox's detector knows no wide encoding, so those become UTF-8 first. Other bytes pass unchanged.
        data = data.decode(detect_encoding(data), "surrogateescape").encode(errors="surrogateescape")
        return data.decode(chardetng_py.detect(data, allow_utf8=True, tld=b"uk"))
    except (UnicodeError, LookupError):
        return None
