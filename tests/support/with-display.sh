#!/usr/bin/env bash
# Runs its arguments on a virtual display, or on the current one if Xvfb is not installed. Xvfb is detected at test
# time, because "./run test" may install it after the build has been configured.
set -euo pipefail
type -P xvfb-run >/dev/null || exec "$@"
QT_QPA_PLATFORM=xcb exec xvfb-run -a -s "-screen 0 1920x1200x24" "$@"
