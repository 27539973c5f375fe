# Finds every library. The small header-only ones are downloaded if they are not installed.
include(FetchContent)

set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6 6.12 REQUIRED COMPONENTS Core Gui GuiPrivate Concurrent Quick QuickControls2 ShaderTools Svg Test Widgets)
qt_standard_project_setup(REQUIRES 6.12)
set(CMAKE_AUTOMOC OFF)
set(CMAKE_AUTOUIC OFF)

# Assimp before 6.0.5 reports stepped animation as linear.
find_package(assimp 6.0.5 REQUIRED)
# zlib is already a dependency of Assimp. qUncompress has no output size limit and logs a warning on corrupt input.
find_package(ZLIB REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(GIF 5.1 REQUIRED)

# Finds `package`, or fetches `tag` of the GitHub `repository`. Further arguments are passed to find_package().
function(celsmith_require_package package repository tag)
    FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
                         SYSTEM FIND_PACKAGE_ARGS ${ARGN})
    FetchContent_MakeAvailable(${package})
endfunction()

celsmith_require_package(glm g-truc/glm 1.0.3)
celsmith_require_package(nlohmann_json nlohmann/json v3.12.0 3.12)
celsmith_require_package(CLI11 CLIUtils/CLI11 v2.7.2 2.7)
celsmith_require_package(meshoptimizer zeux/meshoptimizer v1.0.1)
if(NOT TARGET meshoptimizer::meshoptimizer)
    add_library(meshoptimizer::meshoptimizer ALIAS meshoptimizer)
endif()
