#pragma once

#include "core/base/Files.h"
#include "core/document/Document.h"
#include "core/evaluation/RenderRequest.h"

namespace cel {

/// Returns the render request for the saved game export of `document`.
RenderRequest makeGameRequest(const Document& document);

/// Encodes a project as a game loads it: the look and scene of `request`, and the other looks, sprites and rooms of
/// `document`, with their schemas. The last file is the index of all others. Omitted content is reported in `warnings`.
std::vector<OutputFile> encodeGameAssets(const Document& document, const RenderRequest& request, const QDir& directory,
                                         Warnings& warnings);

} // namespace cel
