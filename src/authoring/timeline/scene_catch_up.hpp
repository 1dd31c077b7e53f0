// Works out how the scenes of a replayed world differ from the same scenes as they are now.
#pragma once

#include "authoring/timeline/play_run.hpp"

namespace tenon {

/// Ends the run's replay of assets, and returns the edit commands that carry the later changes to its scenes
/// and their prefabs into its world. Values that have not changed in those files are left as the game has
/// them. `find_open` returns the open scene that a scene of the run started from, or null.
[[nodiscard]] std::vector<Value>
catch_up_with_scenes(PlayRun& run, const std::function<const ResolvedScene*(const Scene&)>& find_open);

}  // namespace tenon
