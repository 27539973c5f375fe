file(GLOB files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS icons/* looks/* palettes/* welcome/*
    samples/hall/* samples/room/* samples/sprite/*)
file(GLOB_RECURSE runtimes RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS runtimes/*)
add_library(celsmith_resources STATIC)
target_link_libraries(celsmith_resources PRIVATE Qt6::Core)
qt_add_resources(celsmith_resources bundled PREFIX / FILES ${files})
qt_add_resources(celsmith_resources runtimes PREFIX / FILES ${runtimes})
