// The comments of a JSON file. Values cannot store comments, so each comment is stored separately under the
// path of the value that it describes. It is written back at that path, even if the rest of the file has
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

/// The text of each comment includes its `//` or `/* */` markers.
using Comments = std::map<CommentAnchor, std::vector<std::string>>;

class JsonReader;

/// Reads the reader's text again from the start, and attaches each comment to a value.
[[nodiscard]] Comments anchor_comments(JsonReader& reader, Shape shape);

/// Inserts comments into a file's canonical text. If a value no longer exists, its comments move to the end
/// of the nearest object or array that contained it.
[[nodiscard]] std::string insert_comments(std::string_view json, const Comments& comments);

}  // namespace tenon
