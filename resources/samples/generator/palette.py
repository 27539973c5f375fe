"""The ramps of the Hearth palette, dark to light. Albedos use them so that palette quantization is exact."""

from pathlib import Path

type Color = tuple[int, int, int]  # sRGB, 0 to 255

_PALETTE_PATH = Path(__file__).resolve().parents[2] / "palettes" / "hearth.hex"
_remaining_entries = iter(_PALETTE_PATH.read_text(encoding="ascii").split())


def _read_next_ramp(length: int) -> list[Color]:
    entries = [bytes.fromhex(next(_remaining_entries)) for _ in range(length)]
    return [(red, green, blue) for red, green, blue in entries]


GRAY = _read_next_ramp(8)
SAND = _read_next_ramp(4)
WOOD = _read_next_ramp(6)
SKIN = _read_next_ramp(4)
RED = _read_next_ramp(5)
GOLD = _read_next_ramp(5)
GREEN = _read_next_ramp(6)
MOSS = _read_next_ramp(2)
TEAL = _read_next_ramp(4)
BLUE = _read_next_ramp(6)
PURPLE = _read_next_ramp(4)
PINK = _read_next_ramp(2)

BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)


def convert_to_linear(color: Color) -> list[float]:
    """Converts the sRGB `color` to linear RGB from 0 to 1, as glTF factors require."""
    encoded = [channel / 255 for channel in color]
    return [round(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4, 6) for c in encoded]
