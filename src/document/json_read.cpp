#include "base/file.hpp"
#include "base/id.hpp"
#include "base/text.hpp"
#include "document/json.hpp"
#include "document/json_syntax.hpp"

#include <simdjson.h>

#include <algorithm>
#include <array>

namespace tenon {
namespace {

namespace ondemand = simdjson::ondemand;

static_assert(json_padding >= simdjson::SIMDJSON_PADDING);

struct RepeatedKey : std::exception {
    explicit RepeatedKey(std::string_view key) : path{std::string{key}} {}

    FieldPath path;
};

/// `text` with its id in canonical digits, or just `text` if it spells no id.
Value canonical_id(std::string_view text) {
    const bool canonical =
        text.size() == 16 && text.front() != '0' &&
        std::ranges::all_of(text, [](char letter) { return (letter & 0x20) != 0 && letter != '/'; });
    return canonical || !parse_id(text) ? Value::string(text) : Value::string(canonical_chain(text));
}

std::string_view key_of(ondemand::field& field) {
    const std::string_view raw = field.escaped_key();
    return raw.contains('\\') ? field.unescaped_key().value() : raw;
}

/// Builds values from strict JSON. Anything else throws, and the syntax scanner then says what it was.
class Builder {
public:
    template <class Node>
    Value build(Node& node, Shape shape, int depth) {
        switch (ondemand::json_type{node.type()}) {
        case ondemand::json_type::object:
            return build_object(node.get_object(), shape, deeper(depth));
        case ondemand::json_type::array:
            return build_array(node.get_array(), deeper(depth));
        case ondemand::json_type::string:
            return shape == Shape::id ? canonical_id(node.get_string()) : shared_string(node.get_string());
        default:
            return build_scalar(node.raw_json_token());
        }
    }

private:
    static int deeper(int depth) {
        return depth < max_value_depth ? depth + 1 : throw simdjson::simdjson_error{simdjson::DEPTH_ERROR};
    }

    static Value build_scalar(std::string_view token) {
        while (!token.empty() && (token.back() == ' ' || token.back() == '\n' || token.back() == '\r' ||
                                  token.back() == '\t')) {
            token.remove_suffix(1);
        }
        if (Value number = Value::parse_number(token)) {
            return number;
        }
        if (token == "true" || token == "false") {
            return Value::boolean(token == "true");
        }
        return token == "null" ? Value::null() : throw simdjson::simdjson_error{simdjson::TAPE_ERROR};
    }

    Value build_array(ondemand::array array, int depth) {
        const std::size_t first = items_.size();
        for (ondemand::value item : array) {
            try {
                Value value = build(item, Shape::plain, depth);
                items_.push_back(std::move(value));
            } catch (RepeatedKey& repeated) {
                repeated.path.insert(repeated.path.begin(), std::to_string(items_.size() - first));
                items_.resize(first);
                throw;
            }
        }
        Value value = Value::array(std::span{items_}.subspan(first));
        items_.resize(first);
        return value;
    }

    Value build_object(ondemand::object object, Shape shape, int depth) {
        const std::size_t first = members_.size();
        for (ondemand::field field : object) {
            const std::string_view name = key_of(field);
            Value key = keyed_by_id(shape) ? canonical_id(name) : shared_string(name);
            try {
                Value value = build(field.value(), shape_of_member(shape, name), depth);
                members_.emplace_back(std::move(key), std::move(value));
            } catch (RepeatedKey& repeated) {
                repeated.path.emplace(repeated.path.begin(), key.text());
                throw;
            }
        }
        const std::span members = std::span{members_}.subspan(first);
        Value& last =
            last_object_[static_cast<std::size_t>(depth) % last_object_.size()][std::to_underlying(shape)];
        if (!has_same_keys(last, members)) {
            if (const Member* twice = sort_members(members, shape)) {
                throw RepeatedKey{twice->name()};
            }
        }
        const bool is_asset =
            members.size() == 2 && members[0].name() == "$asset" && members[1].name() == "id";
        Value value = is_asset ? shared_asset(members) : Value::object(members);
        if (!is_asset && members.size() > 1) {
            last = value;
        }
        members_.resize(first);
        return value;
    }

    /// If so they are in order, as those of the object are. Entities mostly have the keys of the one before.
    static bool has_same_keys(const Value& object, std::span<const Member> members) {
        return std::ranges::equal(object.members(), members,
                                  [](const Member& a, const Member& b) { return a.key.same_as(b.key); });
    }

    /// References to one asset become one value, which later stages can tell at a glance.
    Value shared_asset(std::span<Member> members) {
        Value& recent =
            recent_assets_[std::hash<std::string_view>{}(members[0].value.text()) % recent_assets_.size()];
        if (!std::ranges::equal(recent.members(), members)) {
            if (members[1].value.is_string()) {
                members[1].value = canonical_id(members[1].value.text());
            }
            recent = Value::object(members);
        }
        return recent;
    }

    /// Keys and asset paths repeat all through a file. Sharing the recent ones saves most of their memory.
    Value shared_string(std::string_view text) {
        if (text.size() < sizeof(Value)) {
            return Value::string(text);
        }
        Value& recent = recent_[std::hash<std::string_view>{}(text) % recent_.size()];
        if (recent.text() != text) {
            recent = Value::string(text);
        }
        return recent;
    }

    // The unfinished arrays and objects, innermost last.
    std::vector<Value> items_;
    std::vector<Member> members_;
    std::array<Value, 1024> recent_;
    std::array<Value, 64> recent_assets_;
    std::array<std::array<Value, std::to_underlying(Shape::id) + 1>, 8> last_object_;  // by depth and shape
};

simdjson::padded_string_view padded(std::string& text) {
    text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    return simdjson::padded_string_view{text.data(), text.size(), text.capacity()};
}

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

}  // namespace

Result<ParsedJson> parse_json(std::string text, const std::filesystem::path& file, Shape shape) {
    if (Result<> converted = convert_to_utf8(text, file); !converted) {
        return std::unexpected{converted.error()};
    }
    try {
        if (Value value = parse_strictly(text, shape)) {
            return ParsedJson{.value = std::move(value)};
        }
        return make_strict(text, file).and_then([&](int first_comment_line) -> Result<ParsedJson> {
            if (Value value = parse_strictly(text, shape)) {
                return ParsedJson{.value = std::move(value), .first_comment_line = first_comment_line};
            }
            return fail("there is not enough memory to read the file", file);
        });
    } catch (const RepeatedKey& repeated) {
        // Conflict markers further down are the likelier cause, and the more useful one to name.
        const Result<int> strict = make_strict(text, file);
        return std::unexpected{strict ? explain(repeated, std::move(text), file) : strict.error()};
    }
}

Result<ParsedJson> parse_tenon_file(std::string text, const std::filesystem::path& file) {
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

Result<ParsedJson> read_tenon_file(const std::filesystem::path& file) {
    return read_file(file, json_padding).and_then([&](std::string text) {
        return parse_tenon_file(std::move(text), file);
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
