// Resolves a conflict between two different assets by giving each a file of its own.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

struct SeparatedFile {
    std::filesystem::path file;
    std::filesystem::path other_file;  ///< The new location of the asset that was removed from `file`.
};

/// The asset that took over the file name stays in `file`. The edits to the other asset are merged into the
/// file below `root` that has its id, which may cause conflicts there. If there is no such file, a new one is
/// written next to `file`. If that file also holds two assets, as it does after two names were swapped, it is
/// separated too.
[[nodiscard]] Result<std::vector<SeparatedFile>> keep_both_assets(const std::filesystem::path& file,
                                                                  const std::filesystem::path& root);

/// Returns a message that tells the user where the other asset is.
[[nodiscard]] std::string describe(const SeparatedFile& separated);

}  // namespace tenon
