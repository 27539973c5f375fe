"""The dining room's JSON: its floor, depth regions, walkable area and actors."""

import json
import re
from collections.abc import Mapping, Sequence

from dining_canvas import Point, rasterize_polygon
from dining_perspective import (
    ARCHWAY,
    BACK_LEFT,
    BACK_RIGHT,
    BACK_ROW,
    CENTER_X,
    CHAIR_ROW,
    DOOR_ROW,
    EYE_HEIGHT,
    HEIGHT,
    HORIZON_ROW,
    PLANT_ROW,
    SIDEBOARD,
    SIDEBOARD_END,
    TABLE_ROW,
    TABLE_X,
    WIDTH,
    get_scale_at,
)

type Json = dict[str, object]

_TABLE_DEPTH = 144
_GUEST_DEPTH = 150
_ARM_DEPTH = 140

_WALKABLE_POLYGON: list[Point] = [
    *((159, 105), (177, 105), (186, 130), (216, 130), (216, 134), (190, 134), (190, 139), (212, 139), (212, 143)),
    *((244, 143), (286, 180), (308, 180), (308, 199), (46, 199), (38, 188), (14, 186), (14, 161), (56, 139)),
    *((146, 139), (146, 134), (120, 134), (120, 130), (150, 130)),
]
_TABLE_HOLE: list[Point] = [(72, 151), (124, 151), (144, 159), (144, 176), (50, 176), (50, 159)]
_WAITER_START: Point = (149, 168)
_WAITER_STOPS: list[Point] = [
    (150, 147),
    (70, 146),
    (168, 143),
    (168, 106),
    (168, 143),
    (226, 160),
    (98, 184),
    (150, 182),
]


def _make_depth_reference(row: int) -> Json:
    return {"row": row, "depth": _TABLE_DEPTH + TABLE_ROW - row}


def _make_horizontal_baseline(left: int, right: int, row: int) -> list[Point]:
    return [(left, row), (right, row)]


def _make_polygon_region(
    name: str, baseline: Sequence[Point], points: Sequence[Point], *holes: Sequence[Point]
) -> Json:
    if any(rasterize_polygon(outline, -1e-3) != rasterize_polygon(outline, 1e-3) for outline in (points, *holes)):
        raise ValueError(f"a polygon edge of region {name} passes through a pixel centre")
    polygons: list[Json] = [{"points": points}, *({"points": hole, "hole": True} for hole in holes)]
    return {"name": name, "polygons": polygons, "depthFrom": "baseline", "baseline": baseline}


def _make_mask_region(name: str, baseline: Sequence[Point]) -> Json:
    return {"name": name, "painting": f"{name.lower()}.png", "depthFrom": "baseline", "baseline": baseline}


def _make_regions() -> list[Json]:
    left, right = (BACK_LEFT, BACK_ROW), (BACK_RIGHT, BACK_ROW)
    sideboard = [SIDEBOARD[0], SIDEBOARD[-1]]
    return [
        _make_polygon_region("Back wall", [left, right], [(BACK_LEFT, 0), (BACK_RIGHT, 0), right, left], ARCHWAY),
        _make_polygon_region("Left wall", [(0, 156), left], [(0, 0), (BACK_LEFT, 0), left, (0, 156)]),
        _make_polygon_region(
            "Right wall", [right, (318, 172)], [(BACK_RIGHT, 0), (WIDTH, 0), (WIDTH, 172), (318, 172), right]
        ),
        _make_mask_region("Clock", _make_horizontal_baseline(220, 240, 140)),
        _make_polygon_region("Sideboard", sideboard, SIDEBOARD),
        _make_polygon_region("Sideboard end", [SIDEBOARD_END[0], SIDEBOARD_END[-1]], SIDEBOARD_END),
        _make_mask_region("Buffet", [(263, 148), (310, 176)]),
        _make_mask_region("Chair", _make_horizontal_baseline(TABLE_X - 15, TABLE_X + 15, CHAIR_ROW)),
        _make_mask_region("Table", _make_horizontal_baseline(TABLE_X - 39, TABLE_X + 39, TABLE_ROW)),
        _make_mask_region("Plant", _make_horizontal_baseline(5, 35, PLANT_ROW)),
    ]


def _make_actors(lassos: Mapping[int, Sequence[Point]]) -> list[Json]:
    depth_offset = _ARM_DEPTH - _GUEST_DEPTH
    actor_parts = [
        {"name": "Arm", "animation": "eat", "frame": frame, "lasso": lasso, "depthOffset": depth_offset}
        for frame, lasso in lassos.items()
    ]
    if not {_WAITER_START, *_WAITER_STOPS} <= rasterize_polygon(_WALKABLE_POLYGON) - rasterize_polygon(_TABLE_HOLE):
        raise ValueError(
            f"the waiter's start {_WAITER_START} or one of the stops {_WAITER_STOPS} is outside the walkable area"
        )
    guest: Json = {"name": "Guest", "file": "guest.png", "position": (TABLE_X, 157), "depth": _GUEST_DEPTH, "scale": 1}
    return [
        guest | {"animation": "eat", "parts": actor_parts},
        {
            "name": "Waiter",
            "file": "waiter.png",
            "position": _WAITER_START,
            "animation": "idle",
            "stops": _WAITER_STOPS,
        },
    ]


def format_room_json(lassos: Mapping[int, Sequence[Point]]) -> str:
    """Returns the text of the room file. `lassos` maps a frame index of the guest to the polygon around her arm."""
    room = {
        "name": "Dining room",
        "bits": 8,
        "background": "background.png",
        "floor": {"far": _make_depth_reference(DOOR_ROW), "near": _make_depth_reference(HEIGHT - 1)},
        "figures": {
            "near": {"position": (216, HORIZON_ROW + EYE_HEIGHT), "scale": 1},
            "far": {"position": (CENTER_X, 108), "scale": get_scale_at(108)},
        },
        "guides": {
            "vanishingPoint": (CENTER_X, HORIZON_ROW),
            "lines": [[(0, 156), (BACK_LEFT, BACK_ROW)], [SIDEBOARD[-1], SIDEBOARD[0]]],
        },
        "walkable": {"polygons": [{"points": _WALKABLE_POLYGON}, {"points": _TABLE_HOLE, "hole": True}]},
        "regions": _make_regions(),
        "actors": _make_actors(lassos),
    }
    # Each point, and each list of points, goes on one line.
    return (
        re.sub(r"\[[\d\s,\[\]]*\]", lambda match: json.dumps(json.loads(match[0])), json.dumps(room, indent=2)) + "\n"
    )
