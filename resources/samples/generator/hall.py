"""The layout of the hall's scene."""

import fire
import furniture
import materials as m
import props
import room
from furniture import SHELF_HEIGHTS, TABLE_HEIGHT
from model import Model, Node


def _attach_to_window_wall(node: Node, z: float, y: float = 0, wall_distance: float = 0) -> Node:
    return node.with_transform(-room.HALF_WIDTH + wall_distance, y, z, yaw=90)


def _attach_to_door_wall(node: Node, x: float, y: float = 0, wall_distance: float = 0) -> Node:
    return node.with_transform(x, y, -room.HALF_DEPTH + wall_distance)


def build_model() -> Model:
    """Returns the hall with all its furniture and props."""
    fireplace = fire.make_fireplace(
        fire.make_candle(0.2).with_transform(-0.36, 0, -0.05, yaw=-90),
        fire.make_candle(0.11).with_transform(-0.1, 0, -0.05, yaw=-90),
        props.make_potion("Sleeping draught", m.TEAL_DYE, 1.2).with_transform(0.42, 0, 0, yaw=-90),
    )
    bookcase = furniture.make_bookcase(
        props.make_potion("Love potion", m.PINK_DYE).with_transform(0.27, SHELF_HEIGHTS[1], 0.24),
        props.make_potion("Tonic", m.YOUNG_LEAF, 0.9).with_transform(-0.36, SHELF_HEIGHTS[2], 0.25),
        props.make_plant("Herbs", 0.5, leaf_count=7).with_transform(0.3, SHELF_HEIGHTS[3], 0.2),
    )
    table = furniture.make_table(
        props.make_goblet().with_transform(0.18, TABLE_HEIGHT, 0.02),
        props.make_open_book().with_transform(-0.08, TABLE_HEIGHT, 0.42),
        props.make_fruit_bowl().with_transform(0.16, TABLE_HEIGHT, -0.48),
    )
    return Model(
        "Hall",
        [
            room.make_floor(),
            room.make_walls(),
            _attach_to_window_wall(room.make_window(), room.WINDOW_Z),
            _attach_to_window_wall(fireplace, -1.0),
            _attach_to_window_wall(props.make_firewood(), 0.08, wall_distance=0.05),
            _attach_to_door_wall(fire.make_torch(), -1.6, 1.45),
            _attach_to_door_wall(room.make_door(), -0.55),
            _attach_to_door_wall(furniture.make_banner(), 0.58, 1.95),
            _attach_to_door_wall(bookcase, 1.72),
            _attach_to_door_wall(furniture.make_chest(), 0.62, wall_distance=0.3),
            furniture.make_barrel().with_transform(-1.6, 0, -1.88),
            furniture.make_rug().with_transform(0.22, 0, 0.82),
            table.with_transform(2.0, 0, -0.25),
            furniture.make_stool().with_transform(2.1, 0, 0.95),
            props.make_book_pile().with_transform(2.1, 0, 1.7),
            props.make_plant("Fern", 1, leaf_count=12).with_transform(-1.95, 0, 1.95),
            props.make_cat().with_transform(-1.02, 0, 1.45, yaw=35),
            _attach_to_window_wall(props.make_ivy("Window ivy", [0.75, 0.45, 0.2, 0.3, 0.1]), 2.05, room.HEIGHT + 0.12),
            _attach_to_door_wall(props.make_ivy("Bookcase ivy", [0.1, 0.35, 0.2, 0.45, 0.25]), 1.1, room.HEIGHT + 0.12),
        ],
    )
