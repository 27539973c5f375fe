#pragma once

#include "core/base/Json.h"

namespace cel {

/// Returns a JSON array with the result of `projection`, a function or a member pointer, for each of `items`.
Json mapToJsonArray(const auto& items, const auto& projection) {
    Json array = Json::array();
    for (const auto& item : items)
        array.push_back(std::invoke(projection, item));
    return array;
}

} // namespace cel
