"""Times the palette quantization of a 4K PNG, including process start-up, against other quantizers."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from paired_timing import compare_timings
from rooms import measure_seconds


def run_benchmark(program: Path) -> bool:
    """Prints the timings and returns whether `program` is at least as fast as the fastest installed peer."""
    convert = shutil.which("magick") or shutil.which("convert")
    if not convert:
        print("lock: skipped, as ImageMagick is missing.")
        return True
    with tempfile.TemporaryDirectory() as directory:
        image_path, palette_path, padded_palette_path, output_path = (
            f"{directory}/{name}.png" for name in ("image", "palette", "square", "out")
        )
        plasma_options = ["-seed", "5", "-size", "1920x1080", "plasma:", "-resize", "3840x2160", "-depth", "8"]
        subprocess.run([convert, *plasma_options, f"PNG24:{image_path}"], check=True)
        subprocess.run([program, "palette", "extract", image_path, "-n", "64", "-o", palette_path], check=True)
        # ffmpeg requires a palette image of 256 pixels.
        subprocess.run([convert, palette_path, "-sample", "256x1!", f"PNG32:{padded_palette_path}"], check=True)
        quantize_options = ["--look", "plain", "--palette", palette_path, "--set", "palette.mode=nearest"]
        celsmith_command = [str(program), "stylize", image_path, *quantize_options, "-o", output_path]
        peer_commands = [
            ["pngquant", "--map", palette_path, "--nofs", "--speed", "11", "-f", "-o", output_path, image_path],
            [
                "ffmpeg",
                "-v",
                "error",
                "-y",
                "-i",
                image_path,
                "-i",
                padded_palette_path,
                "-lavfi",
                "paletteuse=dither=none",
                output_path,
            ],
            [convert, image_path, "-dither", "None", "-remap", palette_path, output_path],
        ]
        times = {
            Path(command[0]).name: measure_seconds(command) for command in peer_commands if shutil.which(command[0])
        }
        print("lock: " + ", ".join(f"{name} {seconds_taken:.2f} s" for name, seconds_taken in times.items()))
        fastest_command = next(
            command for command in peer_commands if command[0].endswith(min(times, key=times.__getitem__))
        )
        return compare_timings(
            "lock",
            lambda: 1000 * measure_seconds(celsmith_command),
            lambda: 1000 * measure_seconds(fastest_command),
            Path(fastest_command[0]).name,
            1,
        )
