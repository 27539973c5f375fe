"""Benchmarks Celsmith against other renderers in the same run. Exits with 1 if a benchmark misses its target.

CELSMITH_PEERS is the directory of the peers' `measure` program. CELSMITH_TEST_DATA is the directory of the models.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import paired_timing
import quantization
import rooms
import scaling
import skins

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/bin/celsmith"
STUDIO_BENCHMARK = PROGRAM.with_name("bench-studio")
PEERS_DIRECTORY = Path(os.environ.get("CELSMITH_PEERS", ROOT.parent / "shared/peers"))
DATA_DIRECTORY = Path(os.environ.get("CELSMITH_TEST_DATA", PEERS_DIRECTORY.parent / "data"))
KNIGHT_MODEL = DATA_DIRECTORY / "models/kaykit_knight/Knight.glb"
MAX_MEGABYTES = 400


@dataclass(frozen=True)
class FrameBenchmark:
    """A frame time benchmark and its targets."""

    name: str
    options: str  # Command-line options for `celsmith bench`.
    max_ratios: dict[str, float]  # Maximum ratio of Celsmith's time to the peer's, by argument of `measure`.


LOW_RESOLUTION_OPTIONS = "--size 640x360 --set pixel.scale=1"
FRAME_BENCHMARKS = [
    FrameBenchmark("frame", LOW_RESOLUTION_OPTIONS, {"three-frame": 0.4, "godot-frame": 0.8}),
    FrameBenchmark(
        "effects",
        f"{LOW_RESOLUTION_OPTIONS} --set ao.enabled=true --set reflections.enabled=true",
        {"godot-effects": 0.4},
    ),
]


def measure_process(command: list[str]) -> tuple[bytes, float]:
    """Runs `command` and returns its stdout and the peak resident megabytes of the program or its importer."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"celsmith {command[1]} failed with wait status {status}, expected 0")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return output, usage.ru_maxrss * bytes_per_unit / 1e6


def time_peer(peer: str) -> float | None:
    """Returns the milliseconds per frame of `peer`, or None if it cannot run on this machine."""
    try:
        return float(subprocess.run([PEERS_DIRECTORY / "measure", peer], stdout=subprocess.PIPE, check=True).stdout)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"Skipping peer {peer} ({error}). Set CELSMITH_PEERS to the directory of the measure program.")
        return None


def compare_with_peer(name: str, time_celsmith: Callable[[], float], peer: str, max_ratio: float) -> bool:
    """Returns whether the ratio of Celsmith's time to the time of `peer` is at most `max_ratio`."""
    return paired_timing.compare_timings(name, time_celsmith, partial(time_peer, peer), peer, max_ratio)


def run_frame_benchmark(benchmark: FrameBenchmark) -> bool:
    """Prints the results of `benchmark` and returns whether it met every target that could be measured."""
    if not KNIGHT_MODEL.exists():
        print(f"{benchmark.name}: skipped, {KNIGHT_MODEL} is missing. Set CELSMITH_TEST_DATA.")
        return True
    command = [
        str(PROGRAM),
        "bench",
        str(KNIGHT_MODEL),
        "--clip",
        "Walking_A",
        "--json",
        "--frames",
        "200",
        *benchmark.options.split(),
    ]
    output, megabytes = measure_process([*command, "--passes"])
    result = json.loads(output)
    median_ms = float(result["medianMs"])
    pass_summary = ", ".join(f"{name} {pass_ms:.1f}" for name, pass_ms in result["passMs"].items())
    passed = megabytes <= MAX_MEGABYTES
    print(
        f"{benchmark.name}: {median_ms:.2f} ms ({pass_summary}) in {megabytes:.0f} MB" + ("" if passed else ": MISSED")
    )

    def time_celsmith() -> float:
        return float(json.loads(measure_process(command)[0])["medianMs"])

    return all(
        [
            passed,
            *(
                compare_with_peer(benchmark.name, time_celsmith, peer, max_ratio)
                for peer, max_ratio in benchmark.max_ratios.items()
            ),
        ]
    )


def run_window_benchmark() -> bool:
    """Compares the studio window's frame time, with the knight's walk playing, to three.js at the same size."""
    if not KNIGHT_MODEL.exists():
        print(f"window: skipped, {KNIGHT_MODEL} is missing. Set CELSMITH_TEST_DATA.")
        return True
    command: list[str | Path] = [*scaling.XVFB_COMMAND, STUDIO_BENCHMARK, KNIGHT_MODEL]
    return compare_with_peer(
        "window", lambda: float(json.loads(scaling.capture_output(command))["frameMs"]), "three-window", 0.5
    )


def time_edit(scene: Path, key: str) -> tuple[float, int]:
    """Returns the median milliseconds per redraw while the look key `key` changes, and the compiled shader count."""
    command = [str(PROGRAM), "bench", str(scene), "--json", "--frames", "100", "--edit", key]
    result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return float(result["medianMs"]), int(result["compiled"])


def run_edit_benchmark() -> bool:
    """Compares the redraw time after an edit on one knight and on a million triangles (144 knights, 0.01 apart).

    The two scenes run alternately three times, and the minimum time of each is used.
    """
    if not KNIGHT_MODEL.exists():
        print(f"edits: skipped, {KNIGHT_MODEL} is missing. Set CELSMITH_TEST_DATA.")
        return True
    objects = [{"model": str(KNIGHT_MODEL), "position": [i % 12 / 100, 0, i // 12 / 100]} for i in range(144)]
    passed = True
    with tempfile.TemporaryDirectory() as directory:
        large_scene = Path(directory) / "crowd.celsmith"
        large_scene.write_text(json.dumps({"format": "celsmith.project", "version": 1, "scene": {"objects": objects}}))
        for key in ("palette.colors", "outline.depth.threshold"):
            round_results = [(time_edit(KNIGHT_MODEL, key), time_edit(large_scene, key)) for _ in range(3)]
            (small_time, small_shader_count), (large_time, large_shader_count) = (
                min(times) for times in zip(*round_results, strict=True)
            )
            key_passed = large_time / small_time <= 1.2 and small_shader_count + large_shader_count == 0
            line = f"edits: {key} {small_time:.2f} ms, on a million triangles {large_time:.2f} ms"
            line += f", ratio {large_time / small_time:.2f} (at most 1.2)"
            line += f", {small_shader_count + large_shader_count} shaders compiled"
            print(line if key_passed else f"{line}: MISSED")
            passed = passed and key_passed
    return passed


def time_sheet(directory: str, fps: int) -> tuple[int, float, float]:
    """Bakes the knight's walk and run in eight directions. Returns the cell count, seconds and peak megabytes."""
    command = [str(PROGRAM), "sheet", str(KNIGHT_MODEL), "-o", f"{directory}/sheet.png"]
    command += ["--cell", "128x128", "--clip", "Walking_A", "--clip", "Running_A", "--fps", str(fps)]
    start = time.perf_counter()
    _, megabytes = measure_process(command)
    seconds = time.perf_counter() - start
    pages = Path(directory).glob("sheet*.json")
    return sum(len(json.loads(page.read_bytes())["frames"]) for page in pages), seconds, megabytes


def run_sheet_benchmark() -> bool:
    """Compares the time per sheet cell to three.js, and prints the peak memory at one and two times the frame rate."""
    if not KNIGHT_MODEL.exists():
        print(f"sheet: skipped, {KNIGHT_MODEL} is missing. Set CELSMITH_TEST_DATA.")
        return True
    with tempfile.TemporaryDirectory() as directory:

        def time_cell() -> float:
            cell_count, seconds, _ = time_sheet(directory, 55)
            return 1000 * seconds / cell_count

        cell_count, _, megabytes = time_sheet(directory, 55)
        passed = compare_with_peer("sheet", time_cell, "three-cell", 1 / 3)
        if shutil.which("blender"):
            passed = compare_with_peer("sheet", time_cell, "blender-cell", 1 / 3) and passed
        long_cell_count, _, long_megabytes = time_sheet(directory, 110)
    print(f"sheet: {cell_count} cells in {megabytes:.0f} MB, and {long_cell_count} in {long_megabytes:.0f} MB")
    return passed


def run_sprite_quality_benchmark() -> bool:
    """Prints the fault rates of small sprites of third-party models, and returns whether all are within limits."""
    if not KNIGHT_MODEL.exists():
        print(f"sprites: skipped, {KNIGHT_MODEL} is missing. Set CELSMITH_TEST_DATA.")
        return True
    command = [PROGRAM.with_name("bench-sprites"), DATA_DIRECTORY / "models"]
    return subprocess.run(command, check=False).returncode == 0


def run_dab_benchmark() -> bool:
    """Compares the time of an 8-pixel brush dab on a large and a small image, using the minimum of three runs."""
    command = [PROGRAM.with_name("bench-paint")]
    measurements = [json.loads(subprocess.run(command, capture_output=True, check=True).stdout) for _ in range(3)]
    uploaded_pixels = max(
        size_result["mostUploadedPixels"] for measurement in measurements for size_result in measurement.values()
    )
    passed = bool(uploaded_pixels <= 64)
    small_time, large_time = (
        min(measurement[image_size]["shownUs"] for measurement in measurements) for image_size in ("256", "4096")
    )
    line = f"dabs: painted, rendered and read back in {small_time:.0f} us on 256x256, {large_time:.0f} us on 4096x4096"
    passed = passed and large_time / small_time <= 1.5
    print(line + f", ratio {large_time / small_time:.2f} (at most 1.5)" + ("" if passed else ": MISSED"))
    small_time, large_time = (
        min(measurement[image_size]["paintedUs"] for measurement in measurements) for image_size in ("256", "4096")
    )
    print(f"dabs: painting alone takes {small_time:.1f} us and {large_time:.1f} us")
    print(f"dabs: at most {uploaded_pixels} pixels uploaded per dab (at most 64)")
    return passed


def main() -> int:
    """Runs the benchmarks named on the command line, or all of them, and returns the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    benchmarks: dict[str, Callable[[], bool]] = {
        benchmark.name: partial(run_frame_benchmark, benchmark) for benchmark in FRAME_BENCHMARKS
    }
    benchmarks["window"] = run_window_benchmark
    benchmarks["edits"] = run_edit_benchmark
    benchmarks["sheet"] = run_sheet_benchmark
    benchmarks["sprites"] = run_sprite_quality_benchmark
    benchmarks["lock"] = partial(quantization.run_benchmark, PROGRAM)
    benchmarks["dabs"] = run_dab_benchmark
    benchmarks["bake"] = partial(skins.run_benchmark, PROGRAM)
    benchmarks["rooms"] = partial(rooms.run_benchmark, PROGRAM.with_name("bench-room"))
    if KNIGHT_MODEL.exists():
        benchmarks["commands"] = partial(scaling.run_command_benchmark, PROGRAM, DATA_DIRECTORY / "models")
        benchmarks["studio"] = partial(scaling.run_studio_benchmark, STUDIO_BENCHMARK, DATA_DIRECTORY / "models")
    parser.add_argument("benchmarks", nargs="*", choices=list(benchmarks), help="default: all")
    results = [benchmarks[name]() for name in parser.parse_args().benchmarks or benchmarks]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
