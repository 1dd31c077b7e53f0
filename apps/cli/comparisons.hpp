// What the words given to `tenon diff` ask it to compare.
#pragma once

#include "authoring/teamwork/file_merge.hpp"

namespace tenon::cli {

struct Comparison {
    std::filesystem::path file;
    FileText before;
    FileText after;
};

/// Two versions, each a file or REVISION:FILE; or up to two revisions and a path, as for `git diff`.
[[nodiscard]] Result<std::vector<Comparison>> comparisons_for(std::span<const std::string> words);

/// From the arguments that git gives a diff driver. None for a file that is being merged.
[[nodiscard]] Result<std::vector<Comparison>> comparisons_from_git(std::span<const std::string> words);

}  // namespace tenon::cli
