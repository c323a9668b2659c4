"""Making a page's picture small."""

import struct
import zlib
from collections.abc import Iterator

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, RGBA = 0, 6
CHANNELS = 4


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    start = len(SIGNATURE)
    while start < len(png):
        size, name = struct.unpack_from(">I4s", png, start)
        yield name, png[start + 8 : start + 8 + size]
        start += size + 12


def _chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def greyscale(png: bytes) -> bytes:
    """One channel of a black-and-white picture. PNG filters each channel alone, so none needs undoing."""
    chunks = list(_chunks(png))
    width, height, depth, colour, _, _, interlaced = struct.unpack(">IIBBBBB", chunks[0][1])
    if (depth, colour, interlaced) != (8, RGBA, 0):
        return png
    pixels = zlib.decompress(b"".join(body for name, body in chunks if name == b"IDAT"))
    stride = 1 + width * CHANNELS
    rows = (pixels[start : start + stride] for start in range(0, len(pixels), stride))
    grey = zlib.compress(b"".join(row[:1] + row[1::CHANNELS] for row in rows), level=9)
    header = struct.pack(">IIBBBBB", width, height, depth, GREY, 0, 0, 0)
    return SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", grey) + _chunk(b"IEND", b"")
