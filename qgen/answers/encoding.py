"""Bytes as text, in the encodings that editors and spreadsheets save."""

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]


def decode_text(data: bytes) -> str | None:
    """None if the bytes are not text."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False, steps=1)
    # The library ranks readings by how much they look like prose, which maths does not. Valid UTF-8 is UTF-8.
    # That ranking is also slow, so it is given one sample only.
    best = min(readings, key=lambda r: (_is_wide(str(r)), r.encoding != "utf_8", r.encoding != "cp1252"), default=None)
    return None if best is None else str(best)


def _is_wide(text: str) -> bool:
    """UTF-16 that is read a byte at a time is full of NULs. One stray NUL shows nothing."""
    return 8 * text.count("\0") > len(text)
