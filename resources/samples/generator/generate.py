"""Writes the samples: the models in hall/, the sprite in sprite/ and the dining room in room/."""

import argparse
from pathlib import Path

import dining
import gltf
import hall
import hero
import sprite


def _write_models(output_directory: Path) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    for model in (hall.build_model(), hero.build_model()):
        path = output_directory / f"{model.name.lower()}.glb"
        byte_count = path.write_bytes(gltf.encode_model(model))
        triangle_count = sum(
            len(mesh.triangles) for root in model.nodes for node in root.iterate_nodes() for mesh in node.meshes
        )
        print(f"{path}: {triangle_count} triangles, {byte_count // 1024} KiB")


def _write_files(output_directory: Path, files: dict[str, bytes]) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = output_directory / name
        print(f"{path}: {path.write_bytes(content)} bytes")


def main() -> None:
    """Writes all samples to the directory given on the command line, by default resources/samples."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_directory", nargs="?", type=Path, default=Path(__file__).resolve().parents[1])
    output_directory: Path = parser.parse_args().output_directory
    _write_models(output_directory / "hall")
    _write_files(output_directory / "sprite", sprite.build_files())
    _write_files(output_directory / "room", dining.build_files())


if __name__ == "__main__":
    main()
