// Converts between JSON text and values. Tenon reads and writes all JSON files with these functions.
#pragma once

#include "document/json/comments.hpp"
#include "document/json/json_limits.hpp"

#include <tenon/diagnostic.hpp>

#include <map>

namespace tenon {

/// The format version (the `tenon` key) that this build writes. It is also the highest version that it can
/// read.
inline constexpr int format_version = 1;

struct ParsedJson {
    Value value;
    Comments comments;
};

/// Accepts UTF-8 or UTF-16, a byte-order mark, any line endings, comments and trailing commas. `file` is only
/// used in error messages.
[[nodiscard]] Result<ParsedJson> parse_json(std::string text, const std::filesystem::path& file = {},
                                            Shape shape = Shape::file);

/// Like parse_json(), but also fails if the root is not an object or the format version is too new.
[[nodiscard]] Result<ParsedJson> parse_tenon_file(std::string text, const std::filesystem::path& file);
[[nodiscard]] Result<ParsedJson> read_tenon_file(const std::filesystem::path& file);

/// Returns canonical text, with one value per line and a final newline. When rewriting a file, pass its
/// comments to keep them.
[[nodiscard]] std::string to_json(const Value& value, const Comments& comments = {});

/// Returns the value as JSON on a single line, for use in messages.
[[nodiscard]] std::string to_json_line(const Value& value);

/// For each path in `lines`, fills in the line numbers of its last key in `text`. A missing key gets no
/// lines, and a duplicate key gets several. Values do not store line numbers, because that would slow down
/// every load and few loads produce a message.
void find_lines(std::string text, std::map<FieldPath, std::vector<int>>& lines);

/// Returns the line of the key at `path` in a file, or the line of its nearest existing ancestor, or 0 if
/// there is none.
[[nodiscard]] int line_of(const std::filesystem::path& file, const FieldPath& path);

}  // namespace tenon
