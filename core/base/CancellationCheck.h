#pragma once

#include <exception>
#include <functional>

namespace cel {

/// Polled by a long-running task, which throws CancellationError when the check returns true.
using CancellationCheck = std::function<bool()>;

/// Unwinds a cancelled task. It is not an Error, so it passes through tryInvoke() to the provider of the
/// CancellationCheck, which must catch it.
class CancellationError : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "the operation was cancelled"; }
};

} // namespace cel
