"""Just enough of the WebAssembly file format to list a module's sections and to drop exports."""

from collections.abc import Iterator
from io import BytesIO

IMPORTS, EXPORTS = 2, 7

_PREAMBLE = 8
_FUNCTION, _GLOBAL = 0, 3


def _read_number(stream: BytesIO) -> int:
    """Seven bits to a byte, the lowest first."""
    number = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        number, shift = number | (byte & 0x7F) << shift, shift + 7
    return number | byte << shift


def _number(number: int) -> bytes:
    """
    >>> _read_number(BytesIO(_number(624_485))), _number(624_485).hex()
    (624485, 'e58e26')
    """
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _number(number >> 7)


def sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(wasm[_PREAMBLE:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _named(exports: bytes, names: set[str]) -> bytes:
    stream, kept = BytesIO(exports), []
    for _ in range(_read_number(stream)):
        start = stream.tell()
        name, kind = stream.read(_read_number(stream)).decode(), stream.read(1)[0]
        _read_number(stream)
        if name in names or kind not in (_FUNCTION, _GLOBAL):
            kept.append(exports[start : stream.tell()])
    return _number(len(kept)) + b"".join(kept)


def exporting_only(wasm: bytes, names: set[str]) -> bytes:
    """Of its functions and globals."""
    kept = ((kind, _named(body, names) if kind == EXPORTS else body) for kind, body in sections(wasm))
    return wasm[:_PREAMBLE] + b"".join(bytes([kind]) + _number(len(body)) + body for kind, body in kept)
