// Merges the assets whose id is in a .meta file: scripts, models, textures, sounds and fonts.
#pragma once

#include "authoring/teamwork/asset_history.hpp"
#include "authoring/teamwork/keep_both.hpp"

namespace tenon {

/// Git's merge driver for these assets. It merges by lines as git would, unless ours and theirs are different
/// assets. The result replaces `versions.ours`. `file` is the asset's path in the working tree. A conflict is
/// returned as an error.
[[nodiscard]] Result<> merge_asset(const Repository& repository, const std::filesystem::path& file,
                                   const Three<std::filesystem::path>& versions,
                                   const std::string& marker_size);

/// An unmerged file whose two sides are different assets.
struct AssetConflict {
    std::filesystem::path file;
    Replacement replacement;
    std::string about;
};

/// Returns the asset conflicts at or below `scope`, whichever merge driver git used for the files.
[[nodiscard]] std::vector<AssetConflict> asset_conflicts(const Repository& repository,
                                                         const std::filesystem::path& scope);

/// Keeps the new asset in the file. The other side's edits are merged into their asset at its new path, or
/// else written to a new file. Both files are added to git's index, because nothing else would record that
/// the conflict is resolved.
[[nodiscard]] Result<SeparatedFile> keep_both_assets(const Repository& repository,
                                                     const AssetConflict& conflict);

}  // namespace tenon
