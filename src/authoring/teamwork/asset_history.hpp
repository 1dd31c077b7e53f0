// Uses git's history to decide whether two versions of a script, model, texture, sound or font are the same
// asset. These files do not contain their id, so each version is traced to a commit and to that commit's
// .meta files.
#pragma once

#include "document/merge/sides.hpp"
#include "project/repository.hpp"

namespace tenon {

/// Describes a file that one side replaced with a different asset.
struct Replacement {
    Side staying = Side::ours;  ///< The side that replaced the file. If both sides did, it is ours.

    /// Where that side moved the asset that the other side edited. Empty if it deleted the asset.
    std::optional<std::filesystem::path> moved_to;
};

/// `blobs` are the git hashes of the three versions of `file`. Returns nothing if they are the same asset, or
/// if the history does not show otherwise.
[[nodiscard]] std::optional<Replacement> find_replacement(const Repository& repository,
                                                          const std::filesystem::path& file,
                                                          const Three<std::string>& blobs);

}  // namespace tenon
