// Packs an exported game into one file.
#pragma once

#include "project/code/toolchain.hpp"

namespace tenon {

/// Fails unless the name ends in .zip or .tar.gz, and is not that of a folder.
[[nodiscard]] Result<> check_archive_name(const std::filesystem::path& archive);

/// The archive holds `folder` as its only top-level entry. An earlier archive is replaced only when the new
/// one is complete. Both paths must be absolute.
[[nodiscard]] Result<> pack_game(const Toolchain& toolchain, const std::filesystem::path& folder,
                                 const std::filesystem::path& archive);

}  // namespace tenon
