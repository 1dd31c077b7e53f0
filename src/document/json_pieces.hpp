// Reads a large scene a few hundred entities at a time. Its text and the parser's index then stay in the
// processor's cache, and never take memory as a whole.
#pragma once

#include "document/value.hpp"

#include <iosfwd>

namespace tenon {

inline constexpr std::size_t json_piece_size = std::size_t{128} << 10U;

/// What parse_tenon_file would give. Absent unless the text is of today's format, strict JSON and indented as
/// Tenon writes it: then read it whole, which also says what is wrong.
[[nodiscard]] Value read_json_in_pieces(std::istream& stream);

}  // namespace tenon
