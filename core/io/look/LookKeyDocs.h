#pragma once

#include <QString>

namespace cel {

/// Returns the reference page of all look keys, in Markdown.
QString generateLookKeyDocs();

} // namespace cel
