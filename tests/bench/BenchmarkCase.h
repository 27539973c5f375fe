#pragma once

#include "ui/shell/AppContext.h"

namespace cel {

/// A UI command whose cost scales with the size of the project.
struct BenchmarkCase {
    const char* name;
    std::function<void()> action;
};

/// Returns the cases of the active workspace. They must be run in the returned order.
std::vector<BenchmarkCase> listBenchmarkCases(AppContext& app);

} // namespace cel
