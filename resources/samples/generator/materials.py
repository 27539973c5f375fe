"""The hall's materials."""

import textures
from model import Material, Mesh, make_emissive_material
from palette import BLACK, BLUE, GOLD, GRAY, GREEN, PINK, PURPLE, RED, SAND, SKIN, TEAL, WHITE, WOOD

_brick_color, _brick_normal_map = textures.paint_masonry(SKIN[1], SKIN[0], SKIN[2], brick_size=(11, 5))
_ashlar_color, _ = textures.paint_masonry(SAND[3], SAND[2], SAND[3], brick_size=(9, 6))

BRICK = Material("Brick", color_map=_brick_color, normal_map=_brick_normal_map)
ASHLAR = Material("Ashlar", color_map=_ashlar_color)
MARBLE = Material("Marble", roughness=0.15, color_map=textures.paint_marble(10, 9))
PLANKS = Material("Planks", color_map=textures.paint_planks(WOOD[5], WOOD[4], WOOD[5]))
DOOR_PLANKS = Material("Door planks", color_map=textures.paint_planks(WOOD[3], WOOD[2], WOOD[4]))
RUG = Material("Rug", color_map=textures.paint_rug())
BANNER = Material("Banner", color_map=textures.paint_banner())
SKY = Material("Sky", BLACK, emissive=WHITE, emissive_map=textures.paint_landscape())

PALE_STONE = Material("Pale stone", SAND[3])
STONE = Material("Stone", SAND[2])
DARK_STONE = Material("Dark stone", SAND[1])
WALL_CORE = Material("Wall core", WOOD[1])
FOUNDATION = Material("Foundation", SAND[0])
SOOT = Material("Soot", WOOD[0])

PINE = Material("Pine", WOOD[5])
OAK = Material("Oak", WOOD[4])
WALNUT = Material("Walnut", WOOD[3])
BEAM = Material("Beam", WOOD[2])

IRON = Material("Iron", GRAY[2], roughness=0.6)
SILVER = Material("Silver", GRAY[7], roughness=0.25, metallic=1)
BRASS = Material("Brass", GOLD[2], roughness=0.4)

PAPER = Material("Paper", GRAY[7])
WAX = Material("Wax", GOLD[4])
WINE = Material("Wine", RED[1], roughness=0.2)
CLAY = Material("Clay", GOLD[0])
LEAF = Material("Leaf", GREEN[3])
OLD_LEAF = Material("Old leaf", GREEN[2])
YOUNG_LEAF = Material("Young leaf", GREEN[4])
FUR = Material("Fur", GRAY[2])
PALE_FUR = Material("Pale fur", GRAY[7])

RED_DYE = Material("Red dye", RED[3])
BLUE_DYE = Material("Blue dye", BLUE[3])
TEAL_DYE = Material("Teal dye", TEAL[2])
PURPLE_DYE = Material("Purple dye", PURPLE[2])
PINK_DYE = Material("Pink dye", PINK[1])

CAT_EYE = make_emissive_material("Cat's eye", GOLD[3])
EMBER = make_emissive_material("Ember", RED[3])
FLAME = make_emissive_material("Flame", GOLD[2])
FLAME_CORE = make_emissive_material("Flame core", GOLD[4])


def tile_texture(mesh: Mesh) -> Mesh:
    """Returns `mesh` with UVs that repeat its colour texture at about one texel per screen pixel."""
    assert mesh.material.color_map is not None
    return mesh.project_uvs(textures.compute_wall_size(mesh.material.color_map))


def fit_texture(mesh: Mesh) -> Mesh:
    """Returns `mesh` with UVs that stretch the texture once over its XY bounds, as seen from +Z."""
    minimum, maximum = mesh.positions.min(axis=0), mesh.positions.max(axis=0)
    return mesh.project_uvs((maximum[0] - minimum[0], maximum[1] - minimum[1]), top_left=(minimum[0], maximum[1]))
