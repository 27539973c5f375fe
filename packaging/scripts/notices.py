"""Writes the licence notices of a bundle: notices.py PREFIX OUTPUT_DIRECTORY FILE...

Each FILE was copied into the bundle from the conda environment at PREFIX. NOTICES.md and licences/ are written to
OUTPUT_DIRECTORY.
"""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

type Package = dict[str, Any]

HEADER_ONLY_PACKAGES = {"cli11", "glm", "nlohmann_json"}
PREFACE = """# Notices

Celsmith is under the [MIT licence](LICENSE). This bundle also holds the work of others, as conda-forge built it. Each
has its terms in `licences/`. The libraries are shared and unchanged, and lie in `lib/celsmith`, where you may replace
them with builds of your own. Their sources are named by conda-forge's recipe of the same name and version.

| Package | Version | Licence |
|---|---|---|
"""
# The credit that the FreeType Licence requires in a binary distribution. The conda package has no licence text.
FREETYPE_CREDIT = "Celsmith is based in part on the work of the FreeType Team (freetype.org), under that licence.\n"


def is_copyleft(license_expression: str) -> bool:
    """Returns whether linking a library under `license_expression` would put Celsmith under the GPL."""
    alternatives = re.split(r" or ", license_expression, flags=re.IGNORECASE)
    return all(re.match(r"\W*A?GPL", choice) and "exception" not in choice for choice in alternatives)


def find_license_files(package: Package, packages: list[Package], prefix: Path) -> list[Path]:
    """Returns the licence files of `package` from the package cache, or else those that it installs in `prefix`.

    In the cache, one package of a recipe may hold the licence files for all packages of that recipe.
    """
    related_packages = [
        other_package
        for other_package in packages
        if other_package["name"] in package["name"] and other_package["version"] == package["version"]
    ]
    for candidate in [package, *related_packages]:
        if (directory := Path(candidate.get("extracted_package_dir", prefix)) / "info/licenses").is_dir():
            return list(directory.iterdir())
    return [prefix / name for name in package["files"] if name.startswith("share/licenses/")]


def main(prefix: Path, output_directory: Path, files: list[Path]) -> None:
    """Writes the notices for the packages that own `files`. Exits with an error if one of them is copyleft."""
    bundled_paths = {str(file.relative_to(prefix)) for file in files}
    packages = [
        json.loads(metadata_path.read_bytes()) for metadata_path in sorted((prefix / "conda-meta").glob("*.json"))
    ]
    rows = []
    for package in packages:
        name, license_expression = package["name"], package.get("license", "")
        if name not in HEADER_ONLY_PACKAGES and bundled_paths.isdisjoint(package["files"]):
            continue
        if is_copyleft(license_expression):
            sys.exit(f"Cannot bundle package {name}: its licence {license_expression} is copyleft.")
        rows.append(f"| {name} | {package['version']} | {license_expression} |\n")
        license_directory = output_directory / "licences" / name
        license_directory.mkdir(parents=True, exist_ok=True)
        for license_path in find_license_files(package, packages, prefix):
            if license_path.is_dir():
                shutil.copytree(license_path, license_directory / license_path.name, dirs_exist_ok=True)
            else:
                shutil.copy(license_path, license_directory)
        if "FTL" in license_expression:
            (license_directory / "CREDIT").write_text(FREETYPE_CREDIT, encoding="utf-8")
        if not any(license_directory.iterdir()):
            print(
                f"No licence file for {name} in the package cache. Add it before distributing the bundle.",
                file=sys.stderr,
            )
    (output_directory / "NOTICES.md").write_text(PREFACE + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), [Path(name) for name in sys.argv[3:]])
