#include "base/file.hpp"
#include "document/json/json.hpp"
#include "document/json/json_parser.hpp"
#include "document/json/json_walk.hpp"
#include "document/json/text_encoding.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <fstream>

namespace tenon {
namespace {

/// Smaller files are not pooled, because they would leave most of a ValuePool unused.
bool is_large(std::uint64_t size) {
    return size > 16 * JsonReader::piece_size;
}

Result<> check_no_conflict_markers(std::string_view text, const std::filesystem::path& file) {
    std::size_t first = std::string_view::npos;
    for (const std::string_view marker : {"<<<<<<<", "|||||||", "=======", ">>>>>>>"}) {
        for (std::size_t at = text.find(marker); at < first; at = text.find(marker, at + 1)) {
            const bool starts_line = at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
            const std::string_view after = text.substr(at + marker.size(), 1);
            if (starts_line && std::string_view{" \r\n"}.contains(after)) {
                first = at;
            }
        }
    }
    if (first == std::string_view::npos) {
        return {};
    }
    return fail("the file contains git conflict markers from an unfinished merge; `tenon remerge` merges "
                "it again by entity and field",
                file, LineCounter{text}.line_at(first));
}

/// Collects the line numbers within the value at the reader's position.
void collect_lines(JsonReader& reader, Shape shape, std::map<FieldPath, std::vector<int>>& lines) {
    LineCounter counter{reader.text()};
    walk_json(reader, shape, [&](const FieldPath& path, const JsonBoundary& boundary) {
        if (const auto wanted = boundary.is_end || path.empty() ? lines.end() : lines.find(path);
            wanted != lines.end()) {
            wanted->second.push_back(counter.line_at(boundary.offset));
        }
    });
}

std::unexpected<Diagnostic> explain(const RepeatedKey& repeated, JsonReader& reader,
                                    const std::filesystem::path& file) {
    // A later syntax error, such as a conflict marker, is more likely the real cause. This pass throws it.
    reader.seek(0);
    walk_json(reader, Shape::plain, [](const FieldPath& /*path*/, const JsonBoundary& /*boundary*/) {});
    reader.finish();

    std::map<FieldPath, std::vector<int>> places{{FieldPath{repeated.key}, {}}};
    reader.seek(repeated.object_offset);
    collect_lines(reader, repeated.shape, places);
    const std::vector<int>& lines = places.begin()->second;
    const std::string where = lines.size() > 1 ? concat(", on lines ", lines[0], " and ", lines[1]) : "";
    return fail(
        concat("the key ", quote(repeated.key), " is given twice", where, "; delete the one you do not want"),
        file, lines.empty() ? 0 : lines[std::min<std::size_t>(lines.size() - 1, 1)]);
}

/// Throws JsonSyntaxError.
Result<ParsedJson> parse_with_comments(JsonReader& reader, const std::filesystem::path& file, Shape shape) {
    try {
        ParsedJson parsed{
            .value = parse_value(reader, shape,
                                 is_large(reader.text().size()) ? Pooling::entities : Pooling::none)};
        if (reader.comments().empty()) {
            return parsed;
        }
        parsed.comments = anchor_comments(reader, shape);
        return check_no_conflict_markers(reader.text(), file).transform([&] { return std::move(parsed); });
    } catch (const RepeatedKey& repeated) {
        return explain(repeated, reader, file);
    }
}

Result<ParsedJson> check_format(ParsedJson parsed, const std::filesystem::path& file) {
    if (!parsed.value.is_object()) {
        return fail("the file should contain one JSON object, which begins with {", file, 1);
    }
    const Value& version = parsed.value["tenon"];
    if (version.as_double() > format_version) {
        return fail(concat("the file has format version ", to_json_line(version),
                           ", but this Tenon only supports up to version ", format_version,
                           "; open it with a newer Tenon"),
                    file, line_of(file, {"tenon"}));
    }
    if (version && version.as_int64() != format_version) {
        return fail(concat("\"tenon\" is the format version and should be ", format_version, ", not ",
                           to_json_line(version)),
                    file, line_of(file, {"tenon"}));
    }
    return parsed;
}

}  // namespace

Result<ParsedJson> parse_json(std::string text, const std::filesystem::path& file, Shape shape) {
    if (Result<> converted = convert_to_utf8(text, file); !converted) {
        return std::unexpected{converted.error()};
    }
    JsonReader reader{std::move(text)};
    try {
        return parse_with_comments(reader, file, shape);
    } catch (const JsonSyntaxError& error) {
        return check_no_conflict_markers(reader.text(), file).and_then([&]() -> Result<ParsedJson> {
            return fail(error.what(), file, LineCounter{reader.text()}.line_at(error.offset));
        });
    }
}

Result<ParsedJson> parse_tenon_file(std::string text, const std::filesystem::path& file) {
    return check_fetched(text, file)
        .and_then([&] { return parse_json(std::move(text), file); })
        .and_then([&](ParsedJson parsed) { return check_format(std::move(parsed), file); });
}

Result<ParsedJson> read_tenon_file(const std::filesystem::path& file) {
    // A large file is streamed, so that its whole text is never in memory at once. The whole text is only
    // needed to attach comments, to convert UTF-16 or to find the line of an error.
    if (const std::uint64_t size = stamp_of(file).value_or(FileStamp{}).size;
        is_large(size) && size <= max_file_size) {
        if (std::ifstream stream{file, std::ios::binary}; Value value = parse_stream(stream)) {
            return check_format({.value = std::move(value)}, file);
        }
    }
    return read_file(file, json_padding).and_then([&](std::string text) {
        return parse_tenon_file(std::move(text), file);
    });
}

void find_lines(std::string text, std::map<FieldPath, std::vector<int>>& lines) {
    if (!convert_to_utf8(text, {})) {
        return;
    }
    JsonReader reader{std::move(text)};
    try {
        collect_lines(reader, Shape::file, lines);
    } catch (const JsonSyntaxError&) {
        return;  // The lines of the keys before the error have been collected.
    }
}

int line_of(const std::filesystem::path& file, const FieldPath& path) {
    std::map<FieldPath, std::vector<int>> lines;
    for (FieldPath prefix = path; !prefix.empty(); prefix.pop_back()) {
        lines[prefix];
    }
    find_lines(read_file(file).value_or(""), lines);
    int line = 0;
    for (const auto& [prefix, found] : lines) {
        line = found.empty() ? line : found.front();
    }
    return line;
}

}  // namespace tenon
