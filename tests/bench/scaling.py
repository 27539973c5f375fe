"""Times each operation on small and large inputs, through the studio's window and through the command line."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

XVFB_COMMAND = ["xvfb-run", "-a", "-s", "-screen 0 2000x1200x24", "env", "QT_QPA_PLATFORM=xcb"]
SAMPLE_PROJECT = ":/samples/hall/hall.celsmith"
LOOKS = ["pixel", "handheld", "dusk", "plain", "noir", "sketch", "storybook", "comic"]


def write_instance_grid(path: Path, model: Path, count: int, clip: str = "") -> Path:
    """Writes a project with `count` instances of `model` on a grid, each playing `clip`, and returns `path`."""
    grid_size = int(count**0.5) + 1
    objects = [
        {"model": str(model), "position": [i % grid_size * 2.5, 0, i // grid_size * 2.5], "clip": clip}
        for i in range(count)
    ]
    path.write_text(json.dumps({"format": "celsmith.project", "version": 1, "scene": {"objects": objects}}))
    return path


def write_terrain(path: Path, triangle_count: int) -> Path:
    """Writes a height field of about `triangle_count` triangles as a .gltf and a .bin file, and returns `path`."""
    grid_size = round((triangle_count / 2) ** 0.5) + 1
    z, x = np.mgrid[0 : 10 : grid_size * 1j, 0 : 10 : grid_size * 1j]  # type: ignore[misc]
    points = np.stack([x, np.sin(x) * np.cos(z), z], -1).reshape(-1, 3).astype("<f4")
    quad_origins = np.arange(grid_size * grid_size).reshape(grid_size, grid_size)[:-1, :-1].reshape(-1, 1)
    indices = (quad_origins + np.array([0, grid_size, 1, 1, grid_size, grid_size + 1])).astype("<u4")
    path.with_suffix(".bin").write_bytes(points.tobytes() + indices.tobytes())
    bounds = {"min": points.min(0).tolist(), "max": points.max(0).tolist()}
    gltf = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "buffers": [{"uri": path.with_suffix(".bin").name, "byteLength": points.nbytes + indices.nbytes}],
        "bufferViews": [
            {"buffer": 0, "byteLength": points.nbytes},
            {"buffer": 0, "byteOffset": points.nbytes, "byteLength": indices.nbytes},
        ],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": len(points), "type": "VEC3"} | bounds,
            {"bufferView": 1, "componentType": 5125, "count": indices.size, "type": "SCALAR"},
        ],
    }
    path.write_text(json.dumps(gltf))
    return path


def write_multi_material_model(path: Path, material_count: int) -> Path:
    """Writes a model with `material_count` meshes, each with a different material, and returns `path`."""
    gltf = json.loads(write_terrain(path, 2).read_text())
    (primitive,) = gltf["meshes"][0]["primitives"]
    colors = np.random.default_rng(1).random((material_count, 3)).tolist()
    gltf["materials"] = [
        {"name": f"patch {i}", "pbrMetallicRoughness": {"baseColorFactor": [*rgb, 1]}} for i, rgb in enumerate(colors)
    ]
    gltf["meshes"] = [{"primitives": [primitive | {"material": i}]} for i in range(material_count)]
    gltf["nodes"] = [{"mesh": i, "translation": [i % 32 * 10, 0, i // 32 * 10]} for i in range(material_count)]
    gltf["scenes"] = [{"nodes": list(range(material_count))}]
    path.write_text(json.dumps(gltf))
    return path


def write_scenes(directory: Path, models_directory: Path) -> dict[str, Path]:
    """Writes the benchmark scenes to `directory` and returns their paths by label."""
    knight, barrel = (
        models_directory / "kaykit_knight/Knight.glb",
        models_directory / "kaykit_dungeon/barrel_large.gltf.glb",
    )
    return {
        "5 knights": write_instance_grid(directory / "k5.celsmith", knight, 5, "Walking_A"),
        "50 knights": write_instance_grid(directory / "k50.celsmith", knight, 50, "Walking_A"),
        "100 barrels": write_instance_grid(directory / "b100.celsmith", barrel, 100),
        "1,000 barrels": write_instance_grid(directory / "b1000.celsmith", barrel, 1000),
        "200,000 triangles": write_terrain(directory / "small.gltf", 200_000),
        "2 million triangles": write_terrain(directory / "large.gltf", 2_000_000),
    }


def capture_output(command: list[str | Path]) -> bytes:
    """Runs `command` and returns its stdout. Raises CalledProcessError if it fails."""
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, check=True).stdout


def format_process_time(command: list[str | Path]) -> str:
    """Runs `command` twice to warm the driver's shader cache, and returns the second run's duration as text."""
    capture_output(command)
    start = time.perf_counter()
    capture_output(command)
    return f"{time.perf_counter() - start:.2f} s"


def run_command_benchmark(program: Path, models_directory: Path) -> bool:
    """Prints frame, render and export times for each look and scene. Has no targets, so always returns True."""

    def format_frame_time(*options: str | Path) -> str:
        return (
            f"{json.loads(capture_output([program, 'bench', '--json', '--frames', '7', *options]))['medianMs']:.0f} ms"
        )

    for look in LOOKS:
        time_1080p = format_frame_time("--look", look)
        time_4k = format_frame_time("--look", look, "--size", "3840x2160")
        print(f"commands: {look} {time_1080p} at 1080p, {time_4k} at 4K")
    for count in (2, 256):
        colors = ",".join(f"#{i * 0x9E3779 % 2**24:06x}" for i in range(count))
        quantize_options = ["--set", f"palette.colors={colors}", "--set", "palette.mode=nearest"]
        print(f"commands: {count} colours {format_frame_time(*quantize_options)}")
    with tempfile.TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        for index, (label, scene) in enumerate(
            ({"sample": Path(SAMPLE_PROJECT)} | write_scenes(directory, models_directory)).items()
        ):
            times = [
                f"frame {format_frame_time(scene)}",
                f"render {format_process_time([program, 'render', scene, '-o', directory / 'a.png'])}",
            ]
            for target in ("json", "godot", "web"):
                export: list[str | Path] = [program, "export", scene, "--target", target]
                times.append(f"{target} {format_process_time([*export, '-o', directory / f'{target}{index}'])}")
            print(f"commands: {label}: {', '.join(times)}")
    return True


def run_studio_benchmark(program: Path, models_directory: Path) -> bool:
    """Prints each step's latency and GUI thread stall in milliseconds. Returns False if a case reports an error."""
    passed = True
    with tempfile.TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        large_scenes = {
            label: scene
            for label, scene in write_scenes(directory, models_directory).items()
            if label[:2] in ("50", "1,", "2 ")
        }
        large_scenes["1,000 materials"] = write_multi_material_model(directory / "quilt.gltf", 1000)
        background = directory / "wide.png"
        capture_output([program.with_name("celsmith"), "render", "--size", "8192x2160", "-o", background])
        cases: dict[str, list[str | Path]] = {label: [scene, "look"] for label, scene in large_scenes.items()}
        cases = {"sample": [SAMPLE_PROJECT, "look"], **cases, "256x256 skin": [SAMPLE_PROJECT, "skin"]}
        cases["8192x2160 room"] = [SAMPLE_PROJECT, "room", background]
        cases["76 clips as a sprite"] = [models_directory / "kaykit_knight/Knight.glb", "bake"]
        for index, (label, (file, *mode_arguments)) in enumerate(cases.items()):
            steps = json.loads(capture_output([*XVFB_COMMAND, program, file, directory / str(index), *mode_arguments]))
            passed = passed and "error" not in steps
            step_summaries = (
                f"{step} {value['ms']:.0f}/{value['stallMs']:.0f}" if isinstance(value, dict) else f"{step} {value}"
                for step, value in steps.items()
            )
            print(f"studio: {label}: {', '.join(step_summaries)}", flush=True)
        reloads = json.loads(
            capture_output([*XVFB_COMMAND, program, write_terrain(directory / "hill.gltf", 2000), "reload"])
        )
        print(f"studio: a thousand reloads add {reloads['reloadsMB']} MB")
    return passed
