// Resolves a conflict between two different assets by giving each a file of its own.
#pragma once

#include "base/diagnostic.hpp"

namespace tenon {

/// The asset that took over the name stays in `file`. The other's edits are merged into the file below `root`
/// that has its id, which may leave conflicts there. If there is no such file, it is written beside `file`.
/// Returns the other asset's file.
[[nodiscard]] Result<std::filesystem::path> keep_both_assets(const std::filesystem::path& file,
                                                             const std::filesystem::path& root);

}  // namespace tenon
