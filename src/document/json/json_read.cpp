#include "base/file.hpp"
#include "base/id.hpp"
#include "base/text.hpp"
#include "document/json/json.hpp"
#include "document/json/json_builder.hpp"
#include "document/json/json_pieces.hpp"
#include "document/json/json_syntax.hpp"

#include <algorithm>
#include <fstream>
#include <spanstream>

namespace tenon {
namespace {

using namespace json_builder;

/// Absent if the text is not strict JSON. Throws RepeatedKey.
Value parse_strictly(std::string& text, Shape shape) {
    try {
        ondemand::parser parser;
        ondemand::document document = parser.iterate(padded(text));
        Value value = Builder{}.build(document, shape, 0);
        const bool alone = value.is_object() || value.is_array() || value.is_string()
                               ? document.at_end()
                               : std::string_view{text}.ends_with(document.raw_json_token().value());
        return alone ? value : Value{};
    } catch (const simdjson::simdjson_error&) {
        return {};
    }
}

/// A smaller one would leave most of its pool unused.
bool is_worth_pieces(std::uint64_t size) {
    return size > 16 * json_piece_size && size <= max_file_size;
}

Diagnostic explain(const RepeatedKey& repeated, std::string text, const std::filesystem::path& file) {
    std::map<FieldPath, std::vector<int>> places{{repeated.path, {}}};
    find_lines(std::move(text), places);
    const std::vector<int>& lines = places.begin()->second;
    const std::string where = lines.size() > 1 ? concat(", on lines ", lines[0], " and ", lines[1]) : "";
    return fail(concat("the key ", quote(repeated.path.back()), " is given twice", where,
                       "; delete the one you do not want"),
                file, lines.empty() ? 0 : lines[std::min<std::size_t>(lines.size() - 1, 1)])
        .error();
}

class LineFinder {
public:
    LineFinder(std::string_view text, std::map<FieldPath, std::vector<int>>& lines)
        : text_(text), counter_(text), lines_(&lines) {}

    void walk(ondemand::value value, Shape shape) {
        if (value.type() == ondemand::json_type::object) {
            for (ondemand::field field : value.get_object()) {
                const std::string_view place = field.escaped_key();
                const std::string_view name = key_of(field);
                enter(std::string{keyed_by_id(shape) ? canonical_id(name).text() : name}, place,
                      field.value(), shape_of_member(shape, name));
            }
        } else if (value.type() == ondemand::json_type::array) {
            std::size_t index = 0;
            for (ondemand::value item : value.get_array()) {
                enter(std::to_string(index++), item.raw_json_token(), item, Shape::plain);
            }
        }
    }

private:
    void enter(std::string key, std::string_view place, ondemand::value value, Shape shape) {
        path_.push_back(std::move(key));
        auto next = lines_->lower_bound(path_);
        if (next != lines_->end() && next->first == path_) {
            (next++)->second.push_back(
                counter_.line_at(static_cast<std::size_t>(place.data() - text_.data())));
        }
        if (next != lines_->end() && std::ranges::mismatch(path_, next->first).in1 == path_.end()) {
            walk(value, shape);
        }
        path_.pop_back();
    }

    std::string_view text_;
    LineCounter counter_;
    std::map<FieldPath, std::vector<int>>* lines_;
    FieldPath path_;
};

Result<ParsedJson> parse_whole_file(std::string text, const std::filesystem::path& file) {
    if (const Result<> fetched = check_fetched(text, file); !fetched) {
        return std::unexpected{fetched.error()};
    }
    return parse_json(std::move(text), file).and_then([&](ParsedJson parsed) -> Result<ParsedJson> {
        if (!parsed.value.is_object()) {
            return fail("the file should hold one JSON object, which begins with {", file, 1);
        }
        const Value& version = parsed.value["tenon"];
        if (version.as_double() > format_version) {
            return fail(concat("the file has format version ", to_json_line(version),
                               ", but this Tenon knows only up to ", format_version,
                               "; open it with a newer Tenon"),
                        file, line_of(file, {"tenon"}));
        }
        if (version && version.as_int64() != format_version) {
            return fail(concat("\"tenon\" is the format version and should be ", format_version, ", not ",
                               to_json_line(version)),
                        file, line_of(file, {"tenon"}));
        }
        return parsed;
    });
}

}  // namespace

Result<ParsedJson> parse_json(std::string text, const std::filesystem::path& file, Shape shape) {
    if (Result<> converted = convert_to_utf8(text, file); !converted) {
        return std::unexpected{converted.error()};
    }
    try {
        if (Value value = parse_strictly(text, shape)) {
            return ParsedJson{.value = std::move(value)};
        }
        return make_strict(text, file)
            .and_then([&](std::span<const ScannedComment> comments) -> Result<ParsedJson> {
                if (Value value = parse_strictly(text, shape)) {
                    return ParsedJson{.value = std::move(value),
                                      .comments = anchor_comments(text, comments, shape)};
                }
                return fail("there is not enough memory to read the file", file);
            });
    } catch (const RepeatedKey& repeated) {
        // Conflict markers further down are the likelier cause, and the more useful one to name.
        const auto strict = make_strict(text, file);
        return std::unexpected{strict ? explain(repeated, std::move(text), file) : strict.error()};
    }
}

Result<ParsedJson> parse_tenon_file(std::string text, const std::filesystem::path& file) {
    if (is_worth_pieces(text.size())) {
        if (std::ispanstream stream{std::span{text}}; Value value = read_json_in_pieces(stream)) {
            return ParsedJson{.value = std::move(value)};
        }
    }
    return parse_whole_file(std::move(text), file);
}

Result<ParsedJson> read_tenon_file(const std::filesystem::path& file) {
    if (const std::uint64_t size = stamp_of(file).value_or(FileStamp{}).size; is_worth_pieces(size)) {
        if (std::ifstream stream{file, std::ios::binary}; Value value = read_json_in_pieces(stream)) {
            return ParsedJson{.value = std::move(value)};
        }
    }
    return read_file(file, json_padding).and_then([&](std::string text) {
        return parse_whole_file(std::move(text), file);
    });
}

void find_lines(std::string text, std::map<FieldPath, std::vector<int>>& lines) {
    if (!convert_to_utf8(text, {}) || !make_strict(text, {})) {
        return;
    }
    try {
        ondemand::parser parser;
        ondemand::document document = parser.iterate(padded(text));
        LineFinder{text, lines}.walk(document.get_value(), Shape::file);
    } catch (const simdjson::simdjson_error&) {
        return;  // A lone scalar has no keys to find.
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
