# What all of Celsmith's own targets share: the language, the warnings and the output directory.
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc does not wait for the libraries that a target links.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(CELSMITH_SANITIZE "Build with AddressSanitizer, UBSan and a fuzzer. It needs Clang" OFF)
if(CELSMITH_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -gline-tables-only)
    add_compile_definitions(_GLIBCXX_ASSERTIONS QT_FORCE_ASSERTS)
    add_link_options(${sanitizers})
endif()

add_library(celsmith_options INTERFACE)
target_include_directories(celsmith_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(celsmith_options INTERFACE
    CELSMITH_VERSION="${PROJECT_VERSION}" GLM_ENABLE_EXPERIMENTAL GLM_FORCE_CTOR_INIT)
if(MSVC)
    target_compile_options(celsmith_options INTERFACE /W4 /utf-8)
else()
    # Designated initialisers leave the other fields at their defaults on purpose, and GCC takes every look-up by a
    # temporary key for a dangling reference.
    target_compile_options(celsmith_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -fno-math-errno
        -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference>)
endif()

# The option for code that is slow to optimize and takes no measurable time to run, such as option parsing.
set(celsmith_light_optimization $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)

# Gives a target the shared options, and precompiles the large headers that nearly every file includes.
# Further arguments are more headers to precompile.
function(celsmith_target target)
    target_link_libraries(${target} PRIVATE celsmith_options)
    # The files of a directory are compiled as one unit, since the headers cost more than the code. So a name in an
    # anonymous namespace must be unique in its directory.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP UNITY_BUILD_RELOCATABLE ON)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} generated)
        if(generated OR NOT IS_ABSOLUTE ${source})
            continue()
        endif()
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(RELATIVE_PATH directory BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${directory} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    # moc needs only the QML registration macros. With the standard library and JSON it takes several times as long.
    set(qt ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS})
    set_target_properties(${target} PROPERTIES
        AUTOMOC_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR};${qt};${qt}/QtQmlIntegration;${qt}/QtQml;${qt}/QtQuick")
    set(headers <QtCore/QDir> <QtCore/QRegularExpression> <QtGui/QImage> <glm/glm.hpp> <glm/gtc/quaternion.hpp>
        <nlohmann/json.hpp> <algorithm> <expected> <ranges> <set> ${ARGN})
    target_precompile_headers(${target} PRIVATE ${headers})
    # The compiled header differs from clone to clone. ./run has ccache hash this in its place.
    file(CONFIGURE OUTPUT CMakeFiles/${target}.dir/cmake_pch.hxx.gch.sum CONTENT "${Qt6_DIR} ${headers}")
endfunction()
