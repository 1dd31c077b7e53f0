// Between text and values, for every JSON file that Tenon reads or writes.
#pragma once

#include "document/json/comments.hpp"
#include "document/json/json_limits.hpp"

#include <tenon/diagnostic.hpp>

#include <map>

namespace tenon {

/// The `tenon` number of the files that this build writes, and the highest that it reads.
inline constexpr int format_version = 1;

struct ParsedJson {
    Value value;
    Comments comments;
};

/// Takes JSON as people and their tools save it: UTF-8 or UTF-16, a byte-order mark, any line ends, comments
/// and trailing commas. `file` is for messages.
[[nodiscard]] Result<ParsedJson> parse_json(std::string text, const std::filesystem::path& file = {},
                                            Shape shape = Shape::file);

/// As parse_json, and refuses what is not an object or has a newer format version.
[[nodiscard]] Result<ParsedJson> parse_tenon_file(std::string text, const std::filesystem::path& file);
[[nodiscard]] Result<ParsedJson> read_tenon_file(const std::filesystem::path& file);

/// Canonical text: one value a line, and a newline at the end. To rewrite a file, pass its comments.
[[nodiscard]] std::string to_json(const Value& value, const Comments& comments = {});

/// All on one line, for messages.
[[nodiscard]] std::string to_json_line(const Value& value);

/// Fills in the lines at which each path's last key stands in `text`: none if it is not there, several if it
/// is repeated. Values carry no lines, because that would tax every load for the sake of the rare message.
void find_lines(std::string text, std::map<FieldPath, std::vector<int>>& lines);

/// The line of that key in a file, or of the nearest key above it; 0 if there is none.
[[nodiscard]] int line_of(const std::filesystem::path& file, const FieldPath& path);

}  // namespace tenon
