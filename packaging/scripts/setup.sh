# shellcheck shell=bash
# Functions for ./run, which must set $root to the checkout's directory before sourcing this file.
: "${root:?}"
cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/celsmith

# exit_with_error MESSAGE [STATUS] prints MESSAGE to stderr and exits with STATUS (default 1).
exit_with_error() {
  echo "run: $1" >&2
  exit "${2:-1}"
}

# Installs packaging/environment.yml into $toolchain, cached by the file's hash, and adds the toolchain to PATH.
use_toolchain() {
  local spec=$root/packaging/environment.yml installer
  toolchain=$cache_directory/toolchain-$(sha256sum <"$spec" | cut -c1-12)
  if [[ ! -e $toolchain/.complete ]]; then
    installer=$(type -P micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | head -n 1) || true
    [[ -n $installer ]] ||
      exit_with_error "needs micromamba, mamba or conda. Install micromamba from https://mamba.readthedocs.io."
    echo "Installing the toolchain (about 3 GB, once) in $toolchain" >&2
    rm -rf "$toolchain"
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$installer" env create --quiet --prefix "$toolchain" --file "$spec" >&2
    # The toolchain's Vulkan driver is only a fallback. In icd.d, the loader would always load it with the system's.
    mv "$toolchain/share/vulkan/icd.d" "$toolchain/share/vulkan/last-resort"
    touch "$toolchain/.complete"
  fi
  export PATH=$toolchain/bin:$toolchain/lib/qt6/bin:$PATH
  # With paths relative to the checkout, a second clone reuses the first one's objects.
  export CCACHE_DIR=$cache_directory/ccache CCACHE_DEPEND=1 CCACHE_PCH_EXTSUM=1 CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
  export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
  export CCACHE_IGNOREOPTIONS='-DQT_TESTCASE_*' # The checkout's path, for QFINDTESTDATA, which no test uses.
  export CELSMITH_LINT_CACHE=$cache_directory/lint
}

# Installs the Debian packages given as arguments, with sudo unless run as root.
install_debian_packages() {
  local sudo_prefix=()
  echo "Installing $*" >&2
  ((EUID == 0)) || sudo_prefix=(sudo)
  { "${sudo_prefix[@]}" apt-get update -qq &&
    "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --no-install-recommends "$@"; } >/dev/null
}

# Installs Debian's Mesa, and with the argument "xvfb" its Xvfb, where they are missing.
install_graphics() {
  local package missing=() packages=(libgl1-mesa-dri libglx-mesa0 libegl-mesa0 mesa-vulkan-drivers)
  [[ ${1:-} != xvfb ]] || packages+=(xvfb xauth xdotool libegl1 libgles2)
  if ! type -P dpkg-query apt-get >/dev/null; then
    [[ ${1:-} != xvfb ]] || type -P xvfb-run xdotool >/dev/null ||
      exit_with_error "needs Xvfb, xdotool and Mesa. Install them."
    return
  fi
  for package in "${packages[@]}"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == *installed* &&
      $(dpkg-query -Wf '${db:Status-Status}' "$package") != *not-installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! install_debian_packages "${missing[@]}"; then
    # The toolchain's Vulkan driver is a fallback for Mesa. Xvfb has no fallback.
    [[ ${1:-} != xvfb ]] || exit_with_error "could not install ${missing[*]}. Install them, then run this again."
    echo "run: could not install ${missing[*]}; continuing without them." >&2
  fi
}

# Installs Debian's Chromium if it is missing. Without it, the browser tests report a skip.
install_browser() {
  type -P chromium >/dev/null || { type -P apt-get >/dev/null && install_debian_packages chromium; } ||
    echo "run: could not install chromium; continuing without it." >&2
}

# Installs packaging/package.json into a directory cached by the file's hash, and exports the path of its
# node_modules as CELSMITH_NPM_PACKAGES.
use_npm_packages() {
  local spec=$root/packaging/package.json directory
  directory=$cache_directory/npm-$(sha256sum <"$spec" | cut -c1-12)
  if [[ ! -e $directory/.complete ]]; then
    echo "Installing the browser tests' packages (about 320 MB, once) in $directory" >&2
    mkdir -p "$directory"
    cp "$spec" "$directory"
    if ! npm install --prefix "$directory" --include=dev --no-package-lock --ignore-scripts --no-audit --no-fund \
      --loglevel=error >&2; then
      echo "run: could not install the npm packages of $spec; continuing without them." >&2
      return
    fi
    touch "$directory/.complete"
  fi
  export CELSMITH_NPM_PACKAGES=$directory/node_modules
}

# build TARGET [sanitize] builds TARGET in build/ or build-sanitize/, and configures that directory first if needed.
build() {
  local preset=${2:-release} directory=$root/build${2:+-$2} compiler=$toolchain/bin/c++
  [[ $preset == release ]] || compiler=$toolchain/bin/clang++-22
  if ! grep -qsF "CMAKE_PREFIX_PATH:PATH=$toolchain" "$directory/CMakeCache.txt" ||
    [[ ! -e $directory/build.ninja ]]; then
    cmake -S "$root" --preset "$preset" --fresh --log-level=WARNING \
      -DCMAKE_PREFIX_PATH:PATH="$toolchain" -DCMAKE_CXX_COMPILER="$compiler" \
      -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_LINKER_TYPE=LLD \
      -DCMAKE_COMPILE_WARNING_AS_ERROR="$([[ $preset == release ]] && echo ON || echo OFF)" \
      -DFETCHCONTENT_FULLY_DISCONNECTED=ON >&2
  fi
  cmake --build "$directory" --target "$1" >&2
}
