#pragma once

#include "ui/common/FormModel.h"
#include "ui/room/RoomPane.h"

namespace cel {

/// Creates the forms of the Room workspace's inspector, from top to bottom, as children of `parent`.
QList<FormModel*> createRoomForms(RoomEditor& editor, RoomPane& pane, LookPreview& preview, QObject* parent);

/// Formats the depth or depth range of `region`, such as "144" or "150 – 120".
QString formatRegionDepths(const Region& region, const RoomMaps& maps);

} // namespace cel
