"""Times `celsmith skin bake` on PNG files against ImageMagick reading and writing the same files."""

import shutil
import struct
import subprocess
import tempfile
import time
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

IMAGE_SIZE = 64
SMALL_FRAME_COUNT, LARGE_FRAME_COUNT = 250, 1000
ROUND_COUNT = 5
MAX_FRAME_TIME_RATIO = 1.25  # Time per frame in the large bake, divided by time per frame in the small bake.


def write_png(path: Path, pixels: np.ndarray) -> None:
    """Writes the square RGBA image `pixels` to `path`."""

    def encode_chunk(chunk_type: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + chunk_type + data + struct.pack(">I", zlib.crc32(chunk_type + data))

    header = struct.pack(">IIBBBBB", IMAGE_SIZE, IMAGE_SIZE, 8, 6, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n" + encode_chunk(b"IHDR", header) + encode_chunk(b"IDAT", rows) + encode_chunk(b"IEND", b"")
    )


def write_sources(directory: Path) -> list[str]:
    """Writes map.png and opaque frames that are the map with randomly shifted rows. Returns the frames' names."""
    y, x = np.mgrid[:IMAGE_SIZE, :IMAGE_SIZE]
    texels = np.dstack([x * 4, y * 4, x * y % 256, np.full_like(x, 255)]).astype(np.uint8)
    write_png(directory / "map.png", texels)
    rng = np.random.default_rng(1)
    names = [f"{i:04}.png" for i in range(LARGE_FRAME_COUNT)]
    for name in names:
        write_png(directory / name, texels[y, (x + rng.integers(IMAGE_SIZE, size=(IMAGE_SIZE, 1))) % IMAGE_SIZE])
    return names


def measure_commands(commands: Sequence[Sequence[str]], directory: Path) -> list[float]:
    """Returns the minimum milliseconds of each command. Runs are interleaved, so that load affects all equally."""

    def time_command(command: Sequence[str]) -> float:
        start = time.perf_counter()
        subprocess.run(command, cwd=directory, check=True)
        return (time.perf_counter() - start) * 1000

    rounds = [[time_command(command) for command in commands] for _ in range(ROUND_COUNT)]
    return [min(times) for times in zip(*rounds, strict=True)]


def run_benchmark(program: Path) -> bool:
    """Prints the results and returns whether `program` met every target that could be measured."""
    with tempfile.TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        sources = write_sources(directory)
        bake_command = [str(program), "skin", "bake", "--map", "map.png", "-o", "out/lookup.png", "--source"]
        commands = [bake_command + sources[:SMALL_FRAME_COUNT], bake_command + sources]
        if mogrify := shutil.which("mogrify"):
            # zlib's level 2 and adaptive filters, as Celsmith writes, and no search for a smaller colour type.
            commands.append([mogrify, "-path", "out", "-quality", "25", "-define", "png:color-type=6", *sources])
        else:
            print("The baseline of bake is skipped, as ImageMagick is not installed.")
        small_ms, large_ms, *baseline = measure_commands(commands, directory)
    frame_time_ratio = (large_ms / LARGE_FRAME_COUNT) / (small_ms / SMALL_FRAME_COUNT)
    line = f"bake: {LARGE_FRAME_COUNT} frames {large_ms:.0f} ms, {SMALL_FRAME_COUNT} frames {small_ms:.0f} ms"
    line += f", ratio per frame {frame_time_ratio:.2f} (at most {MAX_FRAME_TIME_RATIO})"
    passed = frame_time_ratio <= MAX_FRAME_TIME_RATIO
    if baseline:
        line += f"; ImageMagick reads and writes them in {baseline[0]:.0f} ms"
        line += f", ratio {large_ms / baseline[0]:.2f} (at most 2)"
        passed = passed and large_ms <= 2 * baseline[0]
    print(line if passed else f"{line}: MISSED")
    return passed
