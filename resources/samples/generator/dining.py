"""The sample room's files: the background, the occluders' masks, the actors' sheets and the room JSON."""

import json
from collections.abc import Mapping, Sequence

import numpy as np

import dining_decor
import dining_furniture
import dining_guest
import dining_hall
import dining_layout
import dining_shell
import dining_waiter
from dining_canvas import PALETTE, Area, Canvas, Cel, Point, rasterize_rect, translate_area
from dining_perspective import HEIGHT, IMAGE_AREA, WIDTH
from glb import encode_png


def _encode_pixels(pixels: Mapping[Point, bytes], width: int, height: int) -> bytes:
    """Returns an RGBA PNG in which `pixels` are opaque and all other pixels are transparent."""
    data = b"".join(
        pixels[x, y] + b"\xff" if (x, y) in pixels else bytes(4) for y in range(height) for x in range(width)
    )
    return encode_png(np.frombuffer(data, dtype=np.uint8).reshape(height, width, 4))


def _paint_background() -> tuple[Canvas, dict[str, Area]]:
    """Returns the background, and the visible pixels of each object whose region is defined by a mask image."""
    canvas = dining_shell.draw_floor()
    canvas.darken_area(dining_furniture.compute_shadow_area())
    dining_hall.draw_hall(canvas)
    canvas.paste_canvas(dining_shell.draw_walls())
    dining_decor.draw_wall_decorations(canvas)
    canvas.paste_canvas(dining_furniture.draw_sideboard())
    occluders = {
        "clock": dining_decor.draw_clock(),
        "buffet": dining_furniture.draw_buffet(),
        "chair": dining_furniture.draw_chair(),
        "table": dining_furniture.draw_table(),
        "plant": dining_furniture.draw_plant(),
    }
    canvas.darken_area(translate_area(occluders["clock"].area, 3, 0) & rasterize_rect(0, 0, WIDTH, 136))
    canvas.darken_area(translate_area(occluders["buffet"].area, 2, 1))
    visible_areas: dict[str, Area] = {}
    for name, occluder in occluders.items():
        canvas.paste_canvas(occluder)
        visible_areas = {other_name: area - occluder.area for other_name, area in visible_areas.items()} | {
            name: occluder.area
        }
    if not canvas.area >= IMAGE_AREA:
        raise ValueError(f"the background has {len(IMAGE_AREA - canvas.area)} unpainted pixels, expected 0")
    return canvas, visible_areas


def _build_sheet_files(name: str, size: Point, animations: Mapping[str, Sequence[tuple[Cel, int]]]) -> dict[str, bytes]:
    width, height = size
    frame_size = {"w": width, "h": height}
    pixels: dict[Point, bytes] = {}
    entries: list[str] = []
    tags: list[str] = []
    for tag, frames in animations.items():
        first_index = len(entries)
        tags.append(
            json.dumps({"name": tag, "from": first_index, "to": first_index + len(frames) - 1, "direction": "forward"})
        )
        for index, (cel, duration_ms) in enumerate(frames, start=first_index):
            if not cel.keys() <= rasterize_rect(0, 0, width, height):
                raise ValueError(f"frame {index} of sheet {name} has a pixel outside its size of {width}x{height}")
            pixels |= {(index * width + x, y): PALETTE[color] for (x, y), color in cel.items()}
            entry = {
                "frame": {"x": index * width, "y": 0, **frame_size},
                "rotated": False,
                "trimmed": False,
                "spriteSourceSize": {"x": 0, "y": 0, **frame_size},
                "sourceSize": frame_size,
                "anchor": {"x": 0.5, "y": 1},
                "duration": duration_ms,
            }
            entries.append(f'"{index}": {json.dumps(entry)}')
    sheet_size = json.dumps({"w": width * len(entries), "h": height})
    separator = ",\n  "
    text = (
        f'{{"frames": {{\n  {separator.join(entries)}\n}},\n'
        f'"meta": {{"image": "{name}.png", "size": {sheet_size}, "scale": "1", "frameTags": [\n'
        f"  {separator.join(tags)}\n]}}}}\n"
    )
    return {f"{name}.png": _encode_pixels(pixels, width * len(entries), height), f"{name}.json": text.encode()}


def build_files() -> dict[str, bytes]:
    """Returns the contents of the room's files by file name."""
    canvas, visible_areas = _paint_background()
    eat_frames, lassos = dining_guest.build_frames()
    images = {"background": {point: PALETTE[color] for point, color in canvas.cel.items()}}
    images |= {name: dict.fromkeys(area, b"\xff\xff\xff") for name, area in visible_areas.items()}
    return {
        **{f"{name}.png": _encode_pixels(pixels, WIDTH, HEIGHT) for name, pixels in images.items()},
        **_build_sheet_files("guest", dining_guest.SIZE, {"eat": eat_frames}),
        **_build_sheet_files("waiter", dining_waiter.SIZE, dining_waiter.build_animations()),
        "dining.json": dining_layout.format_room_json(lassos).encode(),
    }
