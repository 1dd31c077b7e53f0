// Finds the text that players read: in the attributes that are marked as translated, and in the calls of tr()
// and tr_plural() in Lua and C++.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

#include <set>

namespace tenon {

class Schema;

struct SourceText {
    std::string plural;
    std::set<std::string> files;  ///< Relative to the project.
};

/// By the text itself.
using SourceTexts = std::map<std::string, SourceText>;

/// A file that cannot be read is an error, because its text would seem unused.
[[nodiscard]] SourceTexts find_source_texts(const Project& project, AssetLibrary& assets,
                                            const Schema& schema, Log& log);

}  // namespace tenon
