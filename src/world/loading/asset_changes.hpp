// Lets components and systems rebuild what they made from an asset, when that asset is edited.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

/// Outside play, calls on_editor_changed for each attribute that can lead to an asset of one of those types,
/// directly or through other assets. What the calls write is not saved.
void announce_asset_changes(LiveWorld& world, std::vector<AssetCategory> changed);

}  // namespace tenon
