// Merges the assets whose id is in a .meta file: scripts, models, textures, sounds and fonts.
#pragma once

#include "authoring/teamwork/asset_history.hpp"
#include "authoring/teamwork/keep_both.hpp"

namespace tenon {

/// Git's merge driver. It merges by lines as git would, unless ours and theirs are different assets. The
/// result replaces `versions.ours`. `file` is the asset's place in the working tree. Any conflict is an
/// error.
[[nodiscard]] Result<> merge_asset(const Repository& repository, const std::filesystem::path& file,
                                   const Three<std::filesystem::path>& versions,
                                   const std::string& marker_size);

/// Such a file at which git has stopped, and whose two sides are different assets.
struct AssetConflict {
    std::filesystem::path file;
    Replacement replacement;
    std::string about;
};

/// Those at or below `scope`, whichever driver git used for them.
[[nodiscard]] std::vector<AssetConflict> asset_conflicts(const Repository& repository,
                                                         const std::filesystem::path& scope);

/// Leaves the new asset in the file, and takes the other side's edits to where their asset is now, or else to
/// a new file. It adds the files to git's index, because nothing else would show that the conflict is
/// resolved.
[[nodiscard]] Result<SeparatedFile> keep_both_assets(const Repository& repository,
                                                     const AssetConflict& conflict);

}  // namespace tenon
