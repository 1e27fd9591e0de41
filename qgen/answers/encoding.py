"""Bytes as text, in the encodings that editors and spreadsheets save."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode_text(data: bytes) -> str | None:
    """None if the bytes are not text."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False).best()
    return None if decoded is None else str(decoded)
