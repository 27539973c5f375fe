"""Runs clang-tidy on every translation unit of a build, except those that are unchanged since they last passed.

Successes are cached in CELSMITH_LINT_CACHE under a hash of the file, the project headers that it includes, the flags
and the configuration. The hash excludes the checkout's path, so clones share the cache.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@cache
def collect_dependencies(source: Path) -> frozenset[Path]:
    """Returns `source` and the project headers that it includes, transitively."""
    names = re.findall(r'^#include "(.+)"', source.read_text(encoding="utf-8"), re.MULTILINE)
    candidates = [(directory / name).resolve() for name in names for directory in (ROOT, source.parent)]
    headers = [path for path in candidates if path.is_file()]
    return frozenset([source]).union(*map(collect_dependencies, headers))


def extract_clang_flags(command: str) -> list[str]:
    """Returns the flags of the compile `command` without the output, precompiled header and GCC-only options."""
    command = re.sub(r" (-include|-o|-c) ([^\s\"]+|\"[^\"]+\")| -Winvalid-pch| -Wno-dangling-reference", "", command)
    compiler, *flags = shlex.split(command)
    # CMake omits the compiler's implicit include directory.
    return [*flags, "-idirafter", str(Path(compiler).parents[1] / "include")]


def check_source(source: Path, flags: list[str], configuration: str, cache_directory: Path) -> bool:
    """Returns whether `source` passes clang-tidy, and prints the diagnostics if not. Successes are cached."""
    digest = hashlib.sha256((configuration + " ".join(flags)).replace(str(ROOT), "").encode())
    for path in sorted(collect_dependencies(source)):
        digest.update(path.read_bytes())
    stamp_path = cache_directory / digest.hexdigest()
    if stamp_path.exists():
        return True
    result = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", source, "--", *flags],
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode == 0:
        stamp_path.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main(build_directory: Path) -> int:
    """Checks the translation units of `build_directory` in parallel and returns the exit status."""
    cache_directory = Path(os.environ.get("CELSMITH_LINT_CACHE", build_directory / "tidy"))
    cache_directory.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output(["clang-tidy", "--version"], text=True)
    configuration = version + (ROOT / ".clang-tidy").read_text(encoding="utf-8")
    units = json.loads((build_directory / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(unit["file"]): unit["command"] for unit in units}
    project_commands = {
        path: command
        for path, command in commands.items()
        if path.parent.name == "Unity" or not path.is_relative_to(build_directory)
    }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(
            pool.map(
                lambda source: check_source(
                    source, extract_clang_flags(project_commands[source]), configuration, cache_directory
                ),
                project_commands,
            )
        )
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
