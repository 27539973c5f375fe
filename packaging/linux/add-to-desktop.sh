#!/usr/bin/env bash
# Installs the user's desktop entry, icon and .celsmith MIME type for this bundle. Rerun after moving the bundle.
set -euo pipefail
bundle_directory=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")
data_directory=${XDG_DATA_HOME:-$HOME/.local/share}

# A desktop entry unescapes its value once as a string, and again as a quoted argument.
escaped_program=$(sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g' <<<"$bundle_directory/bin/celsmith-studio")
entry=$(grep -v '^Exec=' "$bundle_directory/share/applications/celsmith.desktop")
mkdir -p "$data_directory/applications"
printf '%s\nExec="%s" %%f\n' "$entry" "$escaped_program" >"$data_directory/applications/celsmith.desktop"
for file in mime/packages/celsmith.xml icons/hicolor/scalable/apps/celsmith.svg; do
  [[ $bundle_directory/share/$file -ef $data_directory/$file ]] ||
    install -D -m 644 "$bundle_directory/share/$file" "$data_directory/$file"
done
! type -P update-mime-database >/dev/null || update-mime-database "$data_directory/mime"
! type -P update-desktop-database >/dev/null || update-desktop-database "$data_directory/applications"
