"""Small pieces of English that messages and pages share."""


def counted(count: float, noun: str) -> str:
    """`1 mark`, `1.5 marks`, `1,200 sheets`."""
    return f"{count:,.15g} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."
