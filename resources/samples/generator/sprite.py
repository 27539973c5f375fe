"""The sample sprite's files: its map, its source frames with their Aseprite sheet, and its skins."""

import json
from collections.abc import Mapping, Sequence

import numpy as np

import sprite_map
import sprite_poses
import sprite_skins
from glb import encode_png
from model import Image
from sprite_poses import HEIGHT, WIDTH, Frame


def _render_frames(frames: Sequence[Frame], skin: Image) -> Image:
    image = np.zeros((HEIGHT, WIDTH * len(frames), 4), dtype=np.uint8)
    for index, frame in enumerate(frames):
        for (x, y), (u, v) in frame.cel.items():
            if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
                raise ValueError(f"frame {index} has pixel ({x}, {y}) outside its size of {WIDTH}x{HEIGHT}")
            image[y, index * WIDTH + x] = skin[v, u]
    return image


def _format_sheet_json(animations: Mapping[str, Sequence[Frame]]) -> str:
    frame_size = {"w": WIDTH, "h": HEIGHT}
    entries: list[str] = []
    tags: list[str] = []
    for name, frames in animations.items():
        first_index = len(entries)
        tags.append(
            json.dumps({"name": name, "from": first_index, "to": first_index + len(frames) - 1, "direction": "forward"})
        )
        for index, frame in enumerate(frames, start=first_index):
            entry = {
                "frame": {"x": index * WIDTH, "y": 0, **frame_size},
                "rotated": False,
                "trimmed": False,
                "spriteSourceSize": {"x": 0, "y": 0, **frame_size},
                "sourceSize": frame_size,
                "duration": frame.duration_ms,
            }
            entries.append(f'"{index}": {json.dumps(entry)}')
    sheet_size = json.dumps({"w": WIDTH * len(entries), "h": HEIGHT})
    separator = ",\n  "
    return (
        f'{{"frames": {{\n  {separator.join(entries)}\n}},\n'
        f'"meta": {{"image": "frames.png", "size": {sheet_size}, "scale": "1", "frameTags": [\n'
        f"  {separator.join(tags)}\n]}}}}\n"
    )


def _validate_sprite(map_image: Image, animations: Mapping[str, Sequence[Frame]], hairpin: Image) -> None:
    colors = map_image[map_image[..., 3] > 0]
    if len(np.unique(colors, axis=0)) != len(colors):
        raise ValueError(f"the map has duplicate colours: expected {len(colors)} unique colours, one per opaque texel")
    for name, frames in animations.items():
        for frame in frames:
            if not all(map_image[v, u, 3] for u, v in frame.cel.values()):
                raise ValueError(f"animation {name} references a transparent texel of the map")
            shows_hairpin = any(hairpin[v, u, 3] for u, v in frame.cel.values())
            if name.endswith("_left" if shows_hairpin else "_right"):
                raise ValueError(f"animation {name}: hairpin must be visible facing right and hidden facing left")


def build_files() -> dict[str, bytes]:
    """Returns the contents of the sprite's files by file name."""
    map_image = sprite_map.build_map()
    animations = sprite_poses.build_animations()
    skins = sprite_skins.build_skins()
    _validate_sprite(map_image, animations, skins["hairpin"])
    source = _render_frames([frame for frames in animations.values() for frame in frames], map_image)
    images = {"map": map_image, "frames": source, **skins}
    return {f"{name}.png": encode_png(image) for name, image in images.items()} | {
        "frames.json": _format_sheet_json(animations).encode()
    }
