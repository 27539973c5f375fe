#pragma once

#include <QThreadPool>

#include <utility>

namespace cel {

/// Destroys `value` on a pool thread, because freeing thousands of frames would block the GUI thread.
template <class Value>
void destroyAsync(Value value) {
    QThreadPool::globalInstance()->start([owned = std::move(value)] {});
}

} // namespace cel
