// Lets components and systems rebuild data that they derived from an asset, when that asset is edited.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

/// In edit mode, calls on_editor_changed for each attribute that can refer to an asset of one of those types,
/// directly or through other assets. Changes that the callbacks make are not saved.
void announce_asset_changes(LiveWorld& world, std::vector<AssetCategory> changed);

}  // namespace tenon
