// Git's merge driver for the assets whose id is in a .meta file: scripts, models, textures, sounds and fonts.
// Git hands a driver only the three contents, so their ids are looked up in the history.
#pragma once

#include "authoring/teamwork/repository.hpp"
#include "document/merge/sides.hpp"

namespace tenon {

/// Merges by lines as git would, unless ours and theirs are different assets. The result replaces
/// `versions.ours`. `file` is the asset's place in the working tree. Any conflict is an error.
[[nodiscard]] Result<> merge_asset(const Repository& repository, const std::filesystem::path& file,
                                   const Three<std::filesystem::path>& versions);

}  // namespace tenon
