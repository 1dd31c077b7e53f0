// Resolves a conflict between two different assets by giving each a file of its own.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

struct SeparatedFile {
    std::filesystem::path file;
    std::filesystem::path other_file;  ///< Where the asset that left `file` is now.
};

/// The asset that took over the name stays in `file`. The other's edits are merged into the file below `root`
/// that has its id, which may leave conflicts there. If there is no such file, it is written beside `file`.
/// If that file holds two assets itself, as after a swap of names, it is separated too.
[[nodiscard]] Result<std::vector<SeparatedFile>> keep_both_assets(const std::filesystem::path& file,
                                                                  const std::filesystem::path& root);

/// A sentence for the user.
[[nodiscard]] std::string describe(const SeparatedFile& separated);

}  // namespace tenon
