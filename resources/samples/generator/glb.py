"""Binary glTF encoding: the buffer, its accessors, embedded PNG images and the GLB container."""

import json
import struct
import zlib
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from model import Image
from vector_math import to_floats

type Json = dict[str, Any]

ARRAY_BUFFER = 34962
ELEMENT_ARRAY_BUFFER = 34963

_COMPONENT_TYPES = {"u1": 5121, "<u2": 5123, "<f4": 5126}
_ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def round_values(values: ArrayLike) -> list[Any]:
    """Rounds `values` to six decimals and removes negative zeros, so that output is identical on all platforms."""
    return list((to_floats(values).round(6) + 0.0).tolist())


def encode_png(image: Image) -> bytes:
    """Encodes an RGB or RGBA `image` as a PNG file with no row filters."""

    def encode_chunk(chunk_type: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + chunk_type + data + struct.pack(">I", zlib.crc32(chunk_type + data))

    height, width, channel_count = image.shape
    header = struct.pack(">IIBBBBB", width, height, 8, {3: 2, 4: 6}[channel_count], 0, 0, 0)
    rows = b"".join(b"\0" + row.tobytes() for row in image)
    return (
        b"\x89PNG\r\n\x1a\n"
        + encode_chunk(b"IHDR", header)
        + encode_chunk(b"IDAT", zlib.compress(rows, 9))
        + encode_chunk(b"IEND", b"")
    )


def _pad_bytes(data: bytes, padding_byte: bytes) -> bytes:
    return data + padding_byte * (-len(data) % 4)


class GlbBuilder:
    """Accumulates the top-level arrays of a glTF document and its single binary buffer."""

    def __init__(self) -> None:
        self.arrays: defaultdict[str, list[Json]] = defaultdict(list)
        self._buffer = bytearray()
        self._accessors: dict[tuple[bytes, int, str, int | None], int] = {}
        self._bounds: dict[int, Json] = {}

    def add_entry(self, array_name: str, entry: Json) -> int:
        """Appends `entry` to the top-level array `array_name` and returns its index."""
        self.arrays[array_name].append(entry)
        return len(self.arrays[array_name]) - 1

    def add_buffer_view(self, data: bytes, target: int | None = None) -> int:
        """Appends `data` to the buffer and returns the index of its buffer view."""
        entry = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(data)}
        self._buffer += _pad_bytes(data, b"\0")
        return self.add_entry("bufferViews", entry | ({"target": target} if target else {}))

    def add_accessor(self, values: ArrayLike, target: int | None = None, dtype: str = "<f4") -> int:
        """Returns the index of an accessor with one element per row of `values`. Identical data is stored once."""
        rows = round_values(values)
        data = np.array(rows).astype(dtype).reshape(len(rows), -1)
        key = (data.tobytes(), len(data), dtype, target)
        if key not in self._accessors:
            entry = {
                "bufferView": self.add_buffer_view(data.tobytes(), target),
                "componentType": _COMPONENT_TYPES[dtype],
                "count": len(data),
                "type": _ELEMENT_TYPES[data.shape[1]],
            }
            self._accessors[key] = self.add_entry("accessors", entry)
            self._bounds[self._accessors[key]] = {"min": data.min(axis=0).tolist(), "max": data.max(axis=0).tolist()}
        return self._accessors[key]

    def set_accessor_bounds(self, accessor_index: int) -> int:
        """Sets the accessor's min and max, which glTF requires for positions and key times. Returns its index."""
        self.arrays["accessors"][accessor_index] |= self._bounds[accessor_index]
        return accessor_index

    def encode(self, extra_members: Json) -> bytes:
        """Returns the GLB file, with `extra_members` added to the root JSON object."""
        document = {
            "asset": {"version": "2.0", "generator": "Celsmith sample generator"},
            "buffers": [{"byteLength": len(self._buffer)}],
            **self.arrays,
            **extra_members,
        }
        json_bytes = _pad_bytes(json.dumps(document, separators=(",", ":")).encode(), b" ")
        chunks = struct.pack("<I4s", len(json_bytes), b"JSON") + json_bytes
        chunks += struct.pack("<I4s", len(self._buffer), b"BIN\0") + self._buffer
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
