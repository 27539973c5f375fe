#include "core/sprite/FrameSequence.h"

#include <algorithm>

namespace cel {

std::vector<int> getPlaybackOrder(const FrameSequence::Tag& tag) {
    using enum FrameSequence::Direction;
    std::vector<int> order;
    for (int frame = tag.from; frame <= tag.to; ++frame)
        order.push_back(frame);
    if (tag.direction == Reverse || tag.direction == PingPongReverse)
        std::ranges::reverse(order);
    if (tag.direction == PingPong || tag.direction == PingPongReverse)
        for (int index = int(order.size()) - 2; index > 0; --index)
            order.push_back(order[index]);
    return order;
}

} // namespace cel
