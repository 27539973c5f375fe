file(GLOB cli_sources CONFIGURE_DEPENDS cli/*)
add_executable(celsmith ${cli_sources})
target_link_libraries(celsmith PRIVATE celsmith_render CLI11::CLI11)
celsmith_target(celsmith <rhi/qrhi.h> <CLI/CLI.hpp>)
target_compile_options(celsmith PRIVATE ${celsmith_light_optimization})
add_dependencies(celsmith celsmith-import)

add_executable(celsmith-studio WIN32 MACOSX_BUNDLE studio/main.cpp)
target_link_libraries(celsmith-studio PRIVATE celsmith_options celsmith_ui celsmith_uiplugin CLI11::CLI11)
target_compile_options(celsmith-studio PRIVATE ${celsmith_light_optimization})
add_dependencies(celsmith-studio celsmith-import)

add_custom_target(programs DEPENDS celsmith celsmith-studio)
