"""Renders every image of effects.md from the sample project, with build/bin/celsmith or $CELSMITH.

If image names are given on the command line, only those images are rendered.
"""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pixels import write_png

ROOT = Path(__file__).resolve().parents[1]
LOOKS_DIRECTORY = ROOT / "resources/looks"
SAMPLE_PROJECT = ROOT / "resources/samples/hall/hall.celsmith"
OUTPUT_DIRECTORY = ROOT / "docs/images/effects"
MASK_FILE_NAME = "mask.png"


@dataclass(frozen=True)
class Framing:
    """A view of the hall that is independent of the pixel scale.

    The offsets are in world units, rightwards and downwards from the centre of the default view.
    """

    offset_x: float
    offset_y: float
    pixels_per_unit: int  # Output pixels per world unit.
    size: str = "384x288"


@dataclass(frozen=True)
class RenderRequest:
    """The inputs of one image.

    `settings` is space-separated. Each entry is a KEY=VALUE for --set, or a complete option such as --hide=Cat.
    """

    look: str
    framing: Framing
    settings: str = ""


ROOM = Framing(0, 0, 48)
MIDDLE = Framing(-0.3, 0.12, 108)
HERO = Framing(-0.72, 0.52, 144)
HEARTH = Framing(-0.25, -1.05, 120)
DOOR = Framing(1.05, -1.05, 168)
WALL = Framing(0.55, -1.65, 300)
FLOOR = Framing(-0.75, 1.0, 96)
TABLE = Framing(1.6, 1.35, 168)
GOBLET = Framing(1.8, 0.95, 420)
CENTERED = Framing(0, 0, 128)
WIDE = Framing(-0.1, -0.15, 108, "480x360")

ANTIALIAS = "pixel.antialias=true"
NEAREST_COLORS = "palette.mode=nearest palette.metric=oklab cel.clusters=false"
INSIDE_LINES = "outline.depth.threshold=0.15 outline.side=inside outline.ink=darkest outline.cleanCorners=false"
SMALL_SPRITE = "--hide=Hall pixel.scale=8 backdrop.sky=#789682"
SIX_COLORS = 'palette.colors=["#201830","#34509c","#a83440","#c08858","#f0a030","#f8e8c8"]'

# Each entry holds the name and request of a "before" image, and the additional settings of each "after" image by name.
COMPARISONS: list[tuple[str, RenderRequest, dict[str, str]]] = [
    (
        "room",
        RenderRequest("plain", ROOM, ANTIALIAS),
        {"camera": "camera.projection=perspective camera.fieldOfView=40", "backdrop": "backdrop.sky=#b8e5f5"},
    ),
    (
        "smooth",
        RenderRequest("plain", HERO, ANTIALIAS),
        {
            "pixels": "pixel.scale=3",
            "light": "light.azimuth=70 light.sun=#ffd9a0 light.ambient=#4a56a0",
            "grade": "grade.enabled=true grade.exposure=0.5 grade.saturation=1.4",
            "cel": "cel.enabled=true",
        },
    ),
    ("jagged", RenderRequest("sketch", HERO, "pixel.antialias=false"), {"antialias": ANTIALIAS}),
    (
        "night",
        RenderRequest("plain", HEARTH, "light.sun=#6a6a9a light.ambient=#3c3860"),
        {"lights": "lights.enabled=true lights.strength=1.2"},
    ),
    ("unlit", RenderRequest("pixel", HEARTH, "emission.enabled=false"), {"emission": "emission.enabled=true"}),
    (
        "wall",
        RenderRequest("plain", WALL, "normalMaps.enabled=false light.azimuth=-15 light.ambient=#403858"),
        {
            "normal-maps": "normalMaps.enabled=true normalMaps.strength=2",
            "height-maps": "heightMaps.enabled=true heightMaps.depth=0.12",
        },
    ),
    (
        "door",
        RenderRequest("plain", DOOR),
        {"painterly": "painterly.enabled=true painterly.smear=0.5 painterly.variation=0.9"},
    ),
    ("shadowless", RenderRequest("pixel", TABLE, "shadow.enabled=false"), {"shadow": "shadow.enabled=true"}),
    ("flat", RenderRequest("plain", HEARTH, "light.ambient=#ffffff"), {"ao": "ao.enabled=true ao.strength=1.5"}),
    (
        "cel",
        RenderRequest("plain", HERO, f"{ANTIALIAS} cel.enabled=true"),
        {
            "rim": "character.rim.enabled=true rim.width=0.65 rim.strength=1",
            "geometry-lines": "character.outline.geometry.enabled=true",
            "screen-lines": "character.outline.depth.enabled=true character.outline.crease.enabled=true",
        },
    ),
    (
        "goblet",
        RenderRequest("plain", GOBLET, ANTIALIAS),
        {"metal": "metal.enabled=true", "shine": "shine.enabled=true shine.size=22 shine.strength=0.9"},
    ),
    ("floor", RenderRequest("plain", FLOOR, "--hide=Rug"), {"reflections": "reflections.enabled=true"}),
    (
        "unlocked",
        RenderRequest("pixel", MIDDLE, "palette.mode=off"),
        {"nearest": f"palette.mode=nearest {SIX_COLORS}", "gray": f"palette.mode=gray {SIX_COLORS}"},
    ),
    ("by-pixel", RenderRequest("pixel", MIDDLE, NEAREST_COLORS), {}),
    ("small-nearest", RenderRequest("pixel", CENTERED, f"{SMALL_SPRITE} {NEAREST_COLORS} {INSIDE_LINES}"), {}),
    ("small-real-time", RenderRequest("pixel", CENTERED, SMALL_SPRITE), {"small-baked": "--samples=8"}),
    ("dusk-nearest", RenderRequest("dusk", MIDDLE, "palette.mode=nearest"), {"ramp": "palette.mode=ramp"}),
    (
        "undithered",
        RenderRequest("handheld", MIDDLE, "dither.pattern=none"),
        {"dither": "dither.pattern=bayer4 dither.strength=0.6"},
    ),
    (
        "lineless",
        RenderRequest("pixel", HERO, "outline.depth.enabled=false"),
        {
            "depth-lines": "outline.depth.enabled=true",
            "object-lines": "outline.object.enabled=true",
            "color-lines": "outline.color.enabled=true",
        },
    ),
    (
        "table",
        RenderRequest("pixel", TABLE),
        {
            "crease-lines": "outline.crease.enabled=true outline.crease.convex=lighten",
            "ink-inside": "outline.side=inside",
            "ink-darkest": "outline.ink=darkest",
            "overrides": "materials.Marble.shade=#e05070 objects.Table.lines=off",
            "lines-only": "outline.only=true outline.crease.enabled=true",
        },
    ),
    (
        "sharp",
        RenderRequest("pixel", MIDDLE),
        {
            "highlights": "background.highlights.enabled=true",
            "grid": "pixelate.mode=grid pixelate.cell=6 pixelate.strength=0.5",
            "blend": "pixelate.mode=blend pixelate.cell=6 pixelate.strength=0.5",
            "edges": "pixelate.mode=blend pixelate.cell=5 pixelate.mask=edges pixelate.spare=[[0,0.55,0.25,0.45]]",
            "painted": f"pixelate.mode=blend pixelate.cell=5 pixelate.mask=painted pixelate.image={MASK_FILE_NAME}",
            "impact": "--state=impact",
            "low-health": "--state=low-health=0.9",
            "transition": "--state=transition=0.1",
        },
    ),
]


def collect_requests() -> dict[str, RenderRequest]:
    """Returns the request of every image by name."""
    looks = [path.name.removesuffix(".look.json") for path in LOOKS_DIRECTORY.glob("*.look.json")]
    requests = {f"look-{look}": RenderRequest(look, WIDE) for look in looks}
    for before_name, before, changes in COMPARISONS:
        requests[before_name] = before
        for name, change in changes.items():
            requests[name] = RenderRequest(before.look, before.framing, f"{before.settings} {change}")
    return requests


def build_arguments(request: RenderRequest) -> list[str]:
    """Returns the options of `celsmith render` for `request`."""
    look_path = LOOKS_DIRECTORY / f"{request.look}.look.json"
    settings = request.settings.split()
    scale = json.loads(look_path.read_text(encoding="utf-8")).get("pixel", {}).get("scale", 1)
    for key, _, value in (setting.partition("=") for setting in settings):
        if key == "pixel.scale":
            scale = int(value)
    framing = request.framing
    pixels_per_unit = framing.pixels_per_unit / scale
    return [
        f"--look={look_path}",
        f"--size={framing.size}",
        f"--pan={round(framing.offset_x * pixels_per_unit)},{round(framing.offset_y * pixels_per_unit)}",
        f"--set=camera.pixelsPerUnit={pixels_per_unit}",
        *(setting if setting.startswith("--") else f"--set={setting}" for setting in settings),
    ]


def write_mask(path: Path, width: int = 384, height: int = 288) -> None:
    """Writes a greyscale PNG with a horizontal black-to-white gradient in its central 30%."""
    row = np.interp(np.linspace(0, 1, width), [0.35, 0.65], [0, 255]).astype(np.uint8)
    write_png(path, np.tile(row, (height, 1)))


def main(names: list[str]) -> None:
    """Renders the images in `names`, or all images if `names` is empty."""
    program = Path(os.environ.get("CELSMITH", ROOT / "build/bin/celsmith")).resolve()
    if not program.is_file():
        sys.exit(f"{program} is missing. Run ./run build, or set CELSMITH to the program's path.")
    requests = collect_requests()
    if unknown_names := set(names) - requests.keys():
        sys.exit(f"Unknown images: {', '.join(sorted(unknown_names))}. Valid names: {', '.join(sorted(requests))}.")
    OUTPUT_DIRECTORY.mkdir(parents=True, exist_ok=True)
    write_mask(OUTPUT_DIRECTORY / MASK_FILE_NAME)
    for name in names or sorted(requests):
        command = [
            str(program),
            "render",
            str(SAMPLE_PROJECT),
            f"--output={name}.png",
            *build_arguments(requests[name]),
        ]
        if subprocess.run(command, cwd=OUTPUT_DIRECTORY, check=False).returncode != 0:
            sys.exit(f"celsmith render failed for {name}.png.")


if __name__ == "__main__":
    main(sys.argv[1:])
