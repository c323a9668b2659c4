"""A whole edition, packed to go in a link's fragment."""

import zlib
from binascii import a2b_base64, b2a_base64

from rules.core.errors import RuleError
from rules.editions.reader import LONGEST, MOST_BYTES

_FOR_LINKS = str.maketrans("+/", "-_", "=\n")
_FROM_LINKS = str.maketrans("-_", "+/")


def pack(text: str) -> str:
    """Always ends in a letter, since chat apps leave a closing mark out of a link."""
    return b2a_base64(zlib.compress(text.encode(), 9)).decode().translate(_FOR_LINKS) + "z"


def unpack(packed: str) -> str:
    """
    >>> unpack(pack("Café"))
    'Café'
    """
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(a2b_base64(packed[:MOST_BYTES].translate(_FROM_LINKS)[:-1] + "=="), MOST_BYTES)
        if stream.eof:
            return data.decode()
    except (ValueError, zlib.error):
        data = b""
    if len(data) == MOST_BYTES:
        raise RuleError(f"This link's edition is longer than the limit of {LONGEST:,} characters")
    raise RuleError("This link is damaged, or was cut short on the way. Ask for it again, or for the edition's file")
