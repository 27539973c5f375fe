// Preloaded into the command line, it injects faults into the renames of Celsmith's own temporary files.
// RENAME_KILL_AT=N kills the process at the rename with index N.
// RENAME_FAIL_AT=N makes RENAME_FAIL_COUNT attempts fail, from the one with index N.

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

namespace {

long readVariable(const char* name) {
    const char* value = std::getenv(name);
    return value ? std::strtol(value, nullptr, 10) : -1;
}

} // namespace

extern "C" int rename(const char* source, const char* target) noexcept {
    static long attemptCount = 0;
    if (std::strstr(source, ".celsmith-part") || std::strstr(target, ".celsmith-part")) {
        const long index = attemptCount++;
        if (index == readVariable("RENAME_KILL_AT"))
            std::raise(SIGKILL);
        if (const long firstFailingIndex = readVariable("RENAME_FAIL_AT");
            index >= firstFailingIndex && index < firstFailingIndex + readVariable("RENAME_FAIL_COUNT")) {
            errno = EACCES;
            return -1;
        }
    }
    return reinterpret_cast<int (*)(const char*, const char*)>(dlsym(RTLD_NEXT, "rename"))(source, target);
}
