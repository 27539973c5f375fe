# The toolchain that ./run installs. Editing this file makes ./run build a new environment.
name: celsmith
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Build
  - gxx=16
  - cmake=4.4
  - ninja
  - ccache
  - lld
  # Libraries
  - qt6-main=6.12.0
  - assimp=6.0.5
  - glm=1.0.3
  - cli11=2.7
  - nlohmann_json=3.12
  - meshoptimizer
  - giflib=6
  - libgl-devel
  - libegl-devel
  - vulkan-headers
  # The Vulkan driver of last resort
  - mesa-lavapipe
  # Tests, linters and the sample's generator
  - check-jsonschema
  - glslang
  - clang-tools=22
  - clang=22 # For the headers that clang-tidy needs.
  - nodejs=26
  - shellcheck
  - python=3.14
  - numpy=2
  - mypy
  - ruff
