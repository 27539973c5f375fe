#pragma once

#include <QThread>

#include <atomic>
#include <future>
#include <vector>

namespace cel {

/// Calls `task` on each of `items` in parallel and returns the results in input order. If a call throws, rethrows after
/// all running calls finish.
template <class Items, class Task>
auto parallelMap(const Items& items, const Task& task, int threadCount = QThread::idealThreadCount()) {
    const auto count = size_t(items.size());
    std::vector<decltype(task(items[0]))> results(count);
    std::atomic<size_t> nextIndex = 0;
    const auto processItems = [&] {
        for (size_t i = nextIndex++; i < count; i = nextIndex++)
            results[i] = task(items[i]);
    };
    std::vector<std::future<void>> workers;
    while (workers.size() + 1 < std::min(size_t(threadCount), count))
        workers.push_back(std::async(std::launch::async, processItems));
    processItems();
    for (std::future<void>& worker : workers)
        worker.get();
    return results;
}

} // namespace cel
