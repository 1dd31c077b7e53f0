// The things other than input that reach a running game: edits, new code and changed assets.
#pragma once

#include "assets/asset_library.hpp"
#include "runtime/replay/recording.hpp"

namespace tenon {

class Registry;

enum class EventKind : std::uint8_t {
    edit,          ///< A user changed the world. The description is an edit command.
    code_run,      ///< A user ran an action, a menu command or a line of a script.
    scene_change,  ///< The world took over changes to the documents of its scenes.
    reload,
    asset_change,
};

[[nodiscard]] EventKind kind_of(const RecordedEvent& event);

/// The commands have the same effect as the code, as far as it shows in entities and attributes. `repeat` may
/// be empty. If it returns false, the commands run too.
[[nodiscard]] RecordedEvent code_run_event(std::vector<Value> commands,
                                           std::function<bool(LiveWorld&)> repeat);

[[nodiscard]] RecordedEvent scene_change_event(std::vector<Value> commands);

/// A file names the code by its hash.
[[nodiscard]] RecordedEvent reload_event(std::shared_ptr<const Registry> registry,
                                         std::string_view code_hash);

/// Tells the game that assets have been refreshed. With `evicts`, the cache has dropped some of them.
[[nodiscard]] RecordedEvent asset_change_event(std::span<const std::string> paths, bool evicts,
                                               std::vector<AssetLibrary::ModelChange> placed_models);

/// Fails for a reload or an asset change that was read from a file, and for an edit that no longer fits.
[[nodiscard]] Result<> run_event(LiveWorld& world, const RecordedEvent& event);

}  // namespace tenon
