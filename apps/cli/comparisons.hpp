// Turns the arguments of `tenon diff` into pairs of file versions to compare.
#pragma once

#include "authoring/teamwork/file_merge.hpp"

namespace tenon::cli {

struct Comparison {
    std::filesystem::path file;
    FileText before;
    FileText after;
};

/// `words` is either two versions, each a file or REVISION:FILE, or up to two revisions and a path, as for
/// `git diff`.
[[nodiscard]] Result<std::vector<Comparison>> comparisons_for(std::span<const std::string> words);

/// Parses the arguments that git passes to a diff driver. Returns no comparison for an unmerged file.
[[nodiscard]] Result<std::vector<Comparison>> comparisons_from_git(std::span<const std::string> words);

}  // namespace tenon::cli
