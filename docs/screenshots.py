"""Captures screenshots of the studio and the exported demos on a virtual display, and renders the welcome images.

Requires Xvfb and xdotool. If Godot ($GODOT or on PATH) or Chromium is missing, its screenshot is not updated.
"""

import os
import shutil
import struct
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
from pixels import Pixels, write_png

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = ROOT / "build/bin/celsmith"
IMAGES_DIRECTORY = ROOT / "docs/images"

type Command = list[str | Path]


def run_command(*command: str | Path) -> None:
    """Runs `command` with its output discarded. Raises an exception on failure or after 300 seconds."""
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=300)


@contextmanager
def start_process(command: Command) -> Iterator[subprocess.Popen[bytes]]:
    """Starts `command` and terminates the process when the context exits."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


class VirtualScreen:
    """An Xvfb display whose framebuffer is a file in `directory`."""

    def __init__(self, directory: Path) -> None:
        self._framebuffer_path = directory / "Xvfb_screen0"
        self._window_size = (0, 0)

    def focus_window(self, title: str, size: tuple[int, int]) -> None:
        """Waits for a window that matches `title`, moves it to (0, 0), resizes it to `size` and focuses it."""
        search_command = ["xdotool", "search", "--sync", "--onlyvisible", "--name", title]
        window = subprocess.check_output(search_command, text=True, timeout=120).split()[-1]
        self._window_size = size
        geometry_commands = f"windowmove {window} 0 0 windowsize {window} {size[0]} {size[1]}"
        run_command("xdotool", *f"{geometry_commands} windowfocus {window} mousemove 1599 899 sleep 2".split())

    def capture_after_keys(self, keys: str, delay_seconds: float) -> Pixels:
        """Sends the space-separated `keys`, waits `delay_seconds` and returns the window's RGB pixels."""
        for key in keys.split():
            run_command("xdotool", "key", key, "sleep", "0.5")
        time.sleep(delay_seconds)
        xwd = self._framebuffer_path.read_bytes()
        header = struct.unpack(">25I", xwd[:100])
        framebuffer = np.frombuffer(xwd, np.uint8, offset=header[0] + 12 * header[19]).reshape(header[5], -1, 4)
        return framebuffer[: self._window_size[1], : self._window_size[0], 2::-1].copy()


def compose_montage(large: Pixels, left: Pixels, right: Pixels) -> Pixels:
    """Returns `large` above a row of `left` and `right` at half size."""
    bottom_row = np.hstack([left, right])
    downscaled_row = bottom_row.reshape(bottom_row.shape[0] // 2, 2, -1, 2, 3).mean((1, 3)).round().astype(np.uint8)
    return np.vstack([large, downscaled_row])


def capture_studio(screen: VirtualScreen) -> None:
    """Writes screenshots of the studio's workspaces and its sheet bake dialog."""
    with start_process([PROGRAM.with_name("celsmith-studio")]):
        screen.focus_window("Sample", (1592, 860))
        for name, keys, delay_seconds in (
            ("studio", "Escape p", 15),  # Allows time to render the look thumbnails.
            ("sheet", "ctrl+b", 5),
            ("skin", "Escape ctrl+2", 2),
            ("room", "ctrl+3", 3),
        ):
            write_png(IMAGES_DIRECTORY / f"{name}.png", screen.capture_after_keys(keys, delay_seconds))


def capture_godot_demo(screen: VirtualScreen, program: str, directory: Path) -> None:
    """Exports the sample to `directory`, runs it with the Godot executable `program` and writes godot.png."""
    run_command(PROGRAM, "export", "--target", "godot", "--size", "1280x720", "-o", directory)
    run_command(program, "--headless", "--path", directory, "--import")
    with start_process([program, "--path", directory, "--audio-driver", "Dummy"]):
        screen.focus_window("DEBUG", (1280, 720))
        write_png(
            IMAGES_DIRECTORY / "godot.png",
            compose_montage(
                screen.capture_after_keys("", 20),
                screen.capture_after_keys("Tab", 3),
                screen.capture_after_keys("Tab", 3),
            ),
        )


class QuietHandler(SimpleHTTPRequestHandler):
    """A static file handler that does not log requests."""

    def log_message(self, *_: object) -> None:
        """Discards the message."""


def capture_web_demo(screen: VirtualScreen, program: str, directory: Path) -> None:
    """Exports the sample to `directory`, opens it in the Chromium executable `program` and writes web.png."""
    run_command(PROGRAM, "export", "--target", "web", "--size", "1280x720", "-o", directory)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(directory))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        screenshots = []
        for tab in ("scene", "sprite", "room"):
            flags = ["--test-type", "--no-first-run", "--disable-background-networking", "--enable-unsafe-swiftshader"]
            flags += ["--no-sandbox"] * (os.getuid() == 0)  # Chromium does not start as root otherwise.
            flags += [
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                f"--user-data-dir={directory / tab}.profile",
            ]
            with start_process([program, *flags, f"--app=http://127.0.0.1:{server.server_port}/#{tab}"]):
                screen.focus_window(".", (1280, 720))
                screenshots.append(screen.capture_after_keys("", 8 if tab == "scene" else 4))
        server.shutdown()
    write_png(IMAGES_DIRECTORY / "web.png", compose_montage(*screenshots))


def render_welcome_images(directory: Path) -> None:
    """Renders the images of the welcome dialog. `directory` receives intermediate files."""
    output_directory, sprite_directory, lookup_path = (
        ROOT / "resources/welcome",
        ROOT / "resources/samples/sprite",
        directory / "lookup.png",
    )
    framing = ["--size", "192x120", "--set", "pixel.scale=1", "--set", "camera.pixelsPerUnit=30", "--pan=-12,2"]
    run_command(PROGRAM, "render", *framing, "-o", output_directory / "look.png")
    run_command(PROGRAM, "room", "render", "-o", output_directory / "room.png")
    run_command(
        PROGRAM,
        "skin",
        "bake",
        "--source",
        sprite_directory / "frames.json",
        "--map",
        sprite_directory / "map.png",
        "-o",
        lookup_path,
    )
    for skin in ("traveller", "knight", "winter"):
        run_command(
            PROGRAM,
            "skin",
            "apply",
            lookup_path,
            "--skin",
            sprite_directory / f"{skin}.png",
            "-o",
            output_directory / f"{skin}.png",
        )


def main() -> None:
    """Starts Xvfb and regenerates every image whose tools are installed."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory_name,
        start_process(
            [
                "Xvfb",
                "-displayfd",
                "1",
                "-nocursor",
                "-noreset",
                "-screen",
                "0",
                "1600x900x24",
                "-fbdir",
                directory_name,
            ]
        ) as xvfb,
    ):
        assert xvfb.stdout
        directory = Path(directory_name)
        os.environ.update(
            DISPLAY=f":{int(xvfb.stdout.readline())}", XDG_CONFIG_HOME=directory_name, XDG_DATA_HOME=directory_name
        )
        os.environ.pop("WAYLAND_DISPLAY", None)
        screen = VirtualScreen(directory)
        render_welcome_images(directory)
        capture_studio(screen)
        if program := os.environ.get("GODOT") or shutil.which("godot"):
            capture_godot_demo(screen, program, directory / "godot-game")
        if program := shutil.which("chromium"):
            capture_web_demo(screen, program, directory / "web-game")


if __name__ == "__main__":
    main()
