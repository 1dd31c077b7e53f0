// Reads a large scene a few hundred entities at a time. Its text then stays in the processor's cache, and
// never takes memory as a whole.
#pragma once

#include "document/json/value.hpp"

#include <iosfwd>

namespace tenon {

inline constexpr std::size_t json_piece_size = std::size_t{128} << 10U;

/// What parse_tenon_file would give. Absent unless the text is strict JSON of today's format: then read it
/// whole, which also says what is wrong.
[[nodiscard]] Value read_json_in_pieces(std::istream& stream);

}  // namespace tenon
