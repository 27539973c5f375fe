"""Compares editing times in a large and a small room, and the flood fill time to ImageMagick's."""

import json
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

SMALL_SIZE, LARGE_SIZE = "320x200", "4096x2160"


def measure_seconds(command: list[str]) -> float:
    """Returns the minimum wall-clock time of three runs of `command`."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        subprocess.run(command, check=True)
        times.append(time.perf_counter() - start)
    return min(times)


def read_resident_megabytes(process_id: int) -> float:
    """Returns the resident set size of the process `process_id`."""
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{process_id}/status").read_text(encoding="utf-8"))[0]) / 1000


def report_result(line: str, passed: bool) -> bool:
    """Prints `line`, marked as missed unless `passed`, and returns `passed`."""
    print(f"rooms: {line}" + ("" if passed else ": MISSED"))
    return passed


def run_benchmark(program: Path) -> bool:
    """Runs the bench-room executable `program`, prints the results and returns whether all targets were met."""
    convert = shutil.which("magick") or shutil.which("convert")
    if not convert:
        print("rooms: skipped, as ImageMagick is missing.")
        return True
    with tempfile.TemporaryDirectory() as directory:
        backgrounds = [f"{directory}/{size}.png" for size in (SMALL_SIZE, LARGE_SIZE)]
        for size, path in zip((SMALL_SIZE, LARGE_SIZE), backgrounds, strict=True):
            subprocess.run([convert, "-size", size, "gradient:teal-gold", f"PNG24:{path}"], check=True)
        pipe = subprocess.PIPE
        with subprocess.Popen([program, *backgrounds], stdin=pipe, stdout=pipe, stderr=pipe, text=True) as process:
            assert process.stdin and process.stdout
            resident_megabytes = []
            for _ in range(2):
                process.stdout.readline()
                resident_megabytes.append(read_resident_megabytes(process.pid))
                print(file=process.stdin, flush=True)
            small_times, large_times = (json.loads(line) for line in process.stdout)
    # Measures only the fill: there is no file I/O, and the time to create the image is subtracted.
    blank_command = [convert, "-size", LARGE_SIZE, "xc:white"]
    peer_ms = 1000 * (
        measure_seconds([*blank_command, "-fill", "gray", "-floodfill", "+9+9", "white", "null:"])
        - measure_seconds([*blank_command, "null:"])
    )

    results = []
    for key, label in (("dabMs", "a dab"), ("actorMs", "a moved actor")):
        ratio = large_times[key] / small_times[key]
        line = f"{label} {small_times[key]:.2f} ms at {SMALL_SIZE}, {large_times[key]:.2f} ms at {LARGE_SIZE}"
        results.append(report_result(f"{line}, ratio {ratio:.2f} (at most 1.5)", ratio <= 1.5))
    ratio = large_times["fillMs"] / peer_ms
    line = f"a full fill {large_times['fillMs']:.0f} ms, ImageMagick {peer_ms:.0f} ms, ratio {ratio:.2f} (at most 1)"
    results.append(report_result(line, ratio <= 1))
    results.append(
        report_result(
            f"200 strokes retain {resident_megabytes[1] - resident_megabytes[0]:.0f} MB (under 100)",
            resident_megabytes[1] - resident_megabytes[0] < 100,
        )
    )
    return all(results)
