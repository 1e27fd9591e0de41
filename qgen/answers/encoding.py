"""Bytes as text, in the encodings that editors and spreadsheets save."""

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def decode_text(data: bytes) -> str | None:
    """None if the bytes are not text."""
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return None if encoding is None else data.decode(encoding, errors="replace")
