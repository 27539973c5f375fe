file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h look/effects/*.cpp look/effects/*.h io/*/*.cpp io/*/*.h)
add_library(celsmith_core STATIC ${sources})
target_link_libraries(celsmith_core PUBLIC
    celsmith_resources Qt6::Core Qt6::Gui Qt6::Concurrent glm::glm nlohmann_json::nlohmann_json
    PRIVATE ZLIB::ZLIB PNG::PNG GIF::GIF)
celsmith_target(celsmith_core)
target_compile_options(celsmith_core PRIVATE $<$<BOOL:${CELSMITH_SANITIZE}>:-fsanitize=fuzzer-no-link>)

# Assimp can crash on a damaged file, so models are imported by a program of their own.
file(GLOB worker_sources CONFIGURE_DEPENDS io/model/worker/*)
list(FILTER worker_sources EXCLUDE REGEX "/main.cpp$")
add_library(celsmith_importer STATIC ${worker_sources})
target_link_libraries(celsmith_importer PUBLIC celsmith_core PRIVATE assimp::assimp meshoptimizer::meshoptimizer)
celsmith_target(celsmith_importer)
target_compile_options(celsmith_importer PRIVATE $<$<BOOL:${CELSMITH_SANITIZE}>:-fsanitize=fuzzer-no-link>)

add_executable(celsmith-import io/model/worker/main.cpp)
target_link_libraries(celsmith-import PRIVATE celsmith_options celsmith_importer)
