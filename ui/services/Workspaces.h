#pragma once

/// Values of DocumentStore::workspace. The Look workspace is 0.
namespace cel::workspaces {

inline constexpr int skins = 1;
inline constexpr int rooms = 2;

} // namespace cel::workspaces
