"""A PNG writer that depends only on NumPy."""

import struct
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

type Pixels = NDArray[np.uint8]


def write_png(path: Path, pixels: Pixels) -> None:
    """Writes `pixels` to `path`: greyscale if its shape is (height, width), RGB if it is (height, width, 3)."""

    def encode_chunk(chunk_type: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + chunk_type + data + struct.pack(">I", zlib.crc32(chunk_type + data))

    header = struct.pack(">IIBBBBB", pixels.shape[1], pixels.shape[0], 8, 0 if pixels.ndim == 2 else 2, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + encode_chunk(b"IHDR", header) + encode_chunk(b"IDAT", rows) + encode_chunk(b"IEND", b"")
    )
