cmake_minimum_required(VERSION 3.25)
project(Celsmith VERSION 0.1.0 LANGUAGES CXX)

include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(ui)
add_subdirectory(app)
include(packaging/cmake/Install.cmake)

option(CELSMITH_TESTS "Build the tests" ON)
if(CELSMITH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
