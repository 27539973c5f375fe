# Gives a target what test code needs. Further arguments are more headers to precompile.
function(celsmith_test_target target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    celsmith_target(${target} <QtTest/QTest> ${ARGN})
    # Optimising tests takes longer than running them.
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*)
add_library(celsmith_test_support STATIC ${support_sources})
target_link_libraries(celsmith_test_support PUBLIC celsmith_render Qt6::Test)
# A failed check or a skip in a function that a test calls ends the test too.
target_compile_definitions(celsmith_test_support PUBLIC QTEST_THROW_ON_FAIL QTEST_THROW_ON_SKIP)
set_property(SOURCE support/Test.cpp PROPERTY COMPILE_DEFINITIONS CELSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
celsmith_test_target(celsmith_test_support)
add_dependencies(celsmith_test_support celsmith-import)

if(LINUX)
    set(with_display ${CMAKE_CURRENT_SOURCE_DIR}/support/with-display.sh)
endif()

# celsmith_test(NAME FOLDERS folder... [DISPLAY] [HEADERS header...]) makes the executable test-NAME, and its test.
function(celsmith_test name)
    cmake_parse_arguments(arg DISPLAY "" "FOLDERS;HEADERS" ${ARGN})
    list(TRANSFORM arg_FOLDERS APPEND /*.h OUTPUT_VARIABLE headers)
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS} ${headers})
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE celsmith_test_support)
    celsmith_test_target(test-${name} ${arg_HEADERS})
    if(arg_DISPLAY)
        set(launcher ${with_display})
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:test-${name}>)
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "Validation Error" TIMEOUT 3600)
endfunction()

celsmith_test(core FOLDERS core)
celsmith_test(render FOLDERS render DISPLAY HEADERS <rhi/qrhi.h>)
celsmith_test(programs FOLDERS cli engines)
add_dependencies(test-programs programs)
if(LINUX)
    add_library(rename-faults MODULE cli/preload/RenameFaults.cpp)
    set_target_properties(rename-faults PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    target_link_libraries(rename-faults PRIVATE celsmith_options ${CMAKE_DL_LIBS})
    add_dependencies(test-programs rename-faults)
endif()

add_executable(bench-paint bench/PaintBench.cpp)
target_link_libraries(bench-paint PRIVATE celsmith_render)
celsmith_target(bench-paint <rhi/qrhi.h>)

add_executable(bench-room bench/RoomBench.cpp)
target_link_libraries(bench-room PRIVATE celsmith_ui)
celsmith_target(bench-room <rhi/qrhi.h>)

add_executable(bench-studio bench/StudioBench.cpp bench/Chores.cpp)
target_link_libraries(bench-studio PRIVATE celsmith_options celsmith_ui celsmith_uiplugin)

add_subdirectory(ui)

# Any build compiles it, so that it is linted and cannot go stale. Only one with sanitizers has libFuzzer.
add_library(celsmith_fuzzer OBJECT fuzz/Fuzzer.cpp fuzz/Parsers.cpp)
target_link_libraries(celsmith_fuzzer PRIVATE celsmith_importer)
celsmith_target(celsmith_fuzzer)
if(CELSMITH_SANITIZE)
    add_executable(fuzz-parsers $<TARGET_OBJECTS:celsmith_fuzzer>)
    target_link_libraries(fuzz-parsers PRIVATE celsmith_importer)
    target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)
endif()
