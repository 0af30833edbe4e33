"""Small helps for the sentences that a player reads."""


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def sentence(message: str) -> str:
    """One of the engine's messages, with a capital and a full stop."""
    return message[:1].upper() + message[1:].removesuffix(".") + "."
