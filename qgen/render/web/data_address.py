"""Pictures that stand in a page itself, so that it needs no other file."""

from base64 import b64encode

_SUBTYPES = {"jpg": "jpeg"}


def data_address(picture: bytes, suffix: str) -> str:
    """The `data:` address of a picture's file, whose `suffix` is `png` or `jpg`."""
    return f"data:image/{_SUBTYPES.get(suffix, suffix)};base64,{b64encode(picture).decode()}"
