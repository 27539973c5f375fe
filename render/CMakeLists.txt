file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
add_library(celsmith_render STATIC ${sources})
target_link_libraries(celsmith_render PUBLIC celsmith_core Qt6::GuiPrivate)
celsmith_target(celsmith_render <rhi/qrhi.h>)

# qt_add_shaders does not see included files change, so this calls qsb itself.
file(GLOB entry_points CONFIGURE_DEPENDS shaders/*.vert shaders/*.frag)
file(GLOB_RECURSE includes CONFIGURE_DEPENDS shaders/*.glsl)
foreach(source IN LISTS entry_points)
    cmake_path(GET source FILENAME name)
    add_custom_command(OUTPUT ${name}.qsb DEPENDS ${source} ${includes} VERBATIM
        COMMAND Qt6::qsb --glsl "330,300 es" --hlsl 50 --msl 12 -o ${name}.qsb ${source})
    list(APPEND baked ${CMAKE_CURRENT_BINARY_DIR}/${name}.qsb)
endforeach()
qt_add_resources(celsmith_render shaders PREFIX /shaders BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${baked})
# Games get the text.
qt_add_resources(celsmith_render glsl PREFIX /glsl BASE shaders FILES ${entry_points} ${includes})
