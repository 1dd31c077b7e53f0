// Finds unknown top-level keys in a settings file.
#pragma once

#include "document/json/value.hpp"

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

/// Returns a warning for each key of `content` that is not in `known`. The key "conflicts" is always allowed.
[[nodiscard]] std::vector<Diagnostic> check_unknown_keys(const Value& content,
                                                         std::span<const std::string_view> known,
                                                         const std::filesystem::path& file);

}  // namespace tenon
