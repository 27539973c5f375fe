#!/usr/bin/env bash
# The formatters, linters and type checks of "./run lint". With --fix, it only formats.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# find_files PATTERN... lists the project's files whose names match any PATTERN.
find_files() {
  local pattern name_tests=()
  for pattern in "$@"; do name_tests+=(-o -name "$pattern"); done
  find app core render ui resources tests packaging docs -type f \( -false "${name_tests[@]}" \) | sort
}
mapfile -t cpp_files < <(find_files '*.cpp' '*.h')
mapfile -t python_files < <(find_files '*.py')
mapfile -t shell_files < <(find_files '*.sh')
mapfile -t javascript_files < <(find_files '*.mjs')
run_prettier() {
  "$CELSMITH_NPM_PACKAGES/.bin/prettier" --print-width 120 --log-level warn "$1" resources/runtimes/web \
    "${javascript_files[@]}"
}

if [[ ${1:-} == --fix ]]; then
  clang-format -i "${cpp_files[@]}"
  ruff format --quiet --no-cache --config packaging/ruff.toml "${python_files[@]}"
  [[ -z ${CELSMITH_NPM_PACKAGES:-} ]] || run_prettier --write
  exit
fi

status=0
# run_check LABEL COMMAND... runs COMMAND and sets $status to 1 if it fails.
run_check() {
  echo "lint: $1"
  "${@:2}" || status=1
}
run_check clang-format clang-format --dry-run --Werror "${cpp_files[@]}"
run_check shellcheck shellcheck --external-sources run .ci/run "${shell_files[@]}"
run_check "ruff format" ruff format --quiet --no-cache --config packaging/ruff.toml --check "${python_files[@]}"
run_check ruff ruff check --quiet --no-cache --config packaging/ruff.toml "${python_files[@]}"
run_check mypy mypy --strict --no-error-summary --cache-dir build/mypy \
  resources/samples/generator packaging/scripts docs
if [[ -n ${CELSMITH_NPM_PACKAGES:-} ]]; then
  run_check prettier run_prettier --check
  # tsc and eslint resolve packages in a file's ancestor directories, so they check copies next to node_modules.
  rm -rf build/js && mkdir -p build/js
  cp --parents "${javascript_files[@]}" resources/runtimes/web/celsmith/passes.d.mts build/js
  ln -s "$CELSMITH_NPM_PACKAGES" build/js/node_modules
  run_check tsc env -C build/js node_modules/.bin/tsc --noEmit --strict --allowJs --checkJs --skipLibCheck \
    --types node --target es2022 --module preserve "${javascript_files[@]}"
  run_check eslint env -C build/js node_modules/.bin/eslint --config packaging/eslint.config.mjs \
    "${javascript_files[@]}"
else
  echo "lint: the npm packages are not installed, so the JavaScript checks are skipped"
fi
run_check qmllint qmllint --max-warnings 0 @build/ui/.rcc/qmllint/celsmith_ui.rsp
run_check clang-tidy python packaging/scripts/tidy.py build
exit $status
