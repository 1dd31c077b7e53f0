// Moves or renames an asset, or a folder of them, within its project.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

struct MovedAsset {
    std::filesystem::path destination;
    std::vector<std::filesystem::path> rewritten;  ///< The files whose references were brought up to date.
};

/// Takes the .meta along, and never replaces a file. If `to` is a folder, it goes into that. References get
/// their ids before anything moves, so that they hold wherever a failure stops it. Files in `leave_alone`,
/// such as scenes with unsaved changes, are not rewritten.
[[nodiscard]] Result<MovedAsset> move_asset(Project& project, AssetLibrary& assets,
                                            const std::filesystem::path& from,
                                            const std::filesystem::path& to, Log& log,
                                            std::span<const std::filesystem::path> leave_alone = {});

/// Where `file` is once `from` has become `to`.
[[nodiscard]] std::filesystem::path after_move(const std::filesystem::path& file,
                                               const std::filesystem::path& from,
                                               const std::filesystem::path& to);

}  // namespace tenon
