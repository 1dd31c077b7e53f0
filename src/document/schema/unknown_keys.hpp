// Finds the top-level keys of a settings file that Tenon does not know.
#pragma once

#include "document/json/value.hpp"

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

/// A warning for each key of `content` that is not among `known`. Any file may also have "conflicts".
[[nodiscard]] std::vector<Diagnostic> check_unknown_keys(const Value& content,
                                                         std::span<const std::string_view> known,
                                                         const std::filesystem::path& file);

}  // namespace tenon
