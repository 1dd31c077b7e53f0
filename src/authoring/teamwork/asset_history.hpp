// Tells from git's history whether two versions of a script, model, texture, sound or font are one asset.
// Such a file does not hold its id, so each version is traced to a commit and to the .meta files there.
#pragma once

#include "document/merge/sides.hpp"
#include "project/repository.hpp"

namespace tenon {

/// One side put a different asset in the file's place.
struct Replacement {
    Side staying = Side::ours;  ///< That side. If both did, ours.

    /// Where that side has the asset which the other side edited. Empty if it deleted it.
    std::optional<std::filesystem::path> moved_to;
};

/// `blobs` are the hashes of the three versions of `file`. Empty if they are one asset, or if nothing tells.
[[nodiscard]] std::optional<Replacement> find_replacement(const Repository& repository,
                                                          const std::filesystem::path& file,
                                                          const Three<std::string>& blobs);

}  // namespace tenon
