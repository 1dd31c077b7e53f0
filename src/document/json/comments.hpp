// The comments of a JSON file. Values do not hold comments, so these are kept beside the value, each under
// the path of what it describes. They return to that place when the file is written, whatever else has
// changed.
#pragma once

#include "document/shape.hpp"

#include <map>

namespace tenon {

struct CommentAnchor {
    /// The "start" of a value is its first line. Its "end" is the line of its closing bracket.
    enum class Place : std::uint8_t { above_start, beside_start, above_end, beside_end, end_of_file };

    FieldPath path;
    Place place{};

    auto operator<=>(const CommentAnchor&) const = default;
};

/// Each comment has its `//` or `/* */`.
using Comments = std::map<CommentAnchor, std::vector<std::string>>;

class JsonReader;

/// Reads the reader's whole text again, from its start.
[[nodiscard]] Comments anchor_comments(JsonReader& reader, Shape shape);

/// Adds comments to a file's canonical text. Those of a value that is gone move to the end of the nearest
/// object or list that held it.
[[nodiscard]] std::string insert_comments(std::string_view json, const Comments& comments);

}  // namespace tenon
