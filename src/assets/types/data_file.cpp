#include "assets/types/data_file.hpp"

#include "base/file.hpp"
#include "base/id.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <fstream>

namespace tenon {
namespace {

constexpr std::string_view json_space = " \t\r\n";

bool is_utf16(std::string_view text) {
    return text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
           text.starts_with(std::string_view{"{\0", 2}) || text.starts_with(std::string_view{"\0{", 2});
}

/// Returns whether a file that begins with `head` could be a JSON object, possibly after a comment or a git
/// conflict marker.
bool may_begin_object(std::string_view head) {
    head.remove_prefix(head.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const std::size_t first = head.find_first_not_of(json_space);
    return first == std::string_view::npos || std::string_view{"{/<"}.contains(head[first]) || is_utf16(head);
}

/// Returns the text after the first `"key":` in invalid JSON, or nullopt if the key is not found.
std::optional<std::string_view> text_after_key(std::string_view text, std::string_view key) {
    const std::string quoted = concat('"', key, '"');
    const std::size_t at = text.find(quoted);
    const std::size_t colon =
        at == std::string_view::npos ? at : text.find_first_not_of(json_space, at + quoted.size());
    if (colon == std::string_view::npos || text[colon] != ':') {
        return std::nullopt;
    }
    return text.substr(std::min(text.find_first_not_of(json_space, colon + 1), text.size()));
}

}  // namespace

bool is_data(const AssetCategory& category) {
    return category.origin() == AssetCategory::Origin::data_type || category == AssetCategory::material;
}

std::string_view data_extension_of(const AssetCategory& category) {
    return category == AssetCategory::material ? ".material" : data_extension;
}

std::string_view data_values_key(const AssetCategory& category) {
    return category == AssetCategory::material ? "material" : "values";
}

bool has_data_extension(const std::filesystem::path& file) {
    return lower_case(file.extension().native()) == data_extension;
}

AssetCategory category_in_data_text(const std::string& text) {
    constexpr auto origin = AssetCategory::Origin::data_type;
    if (!may_begin_object(text) || !(is_utf16(text) || text.contains(R"("tenon")"))) {
        return AssetCategory::any;
    }
    if (const Result<ParsedJson> json = parse_json(text)) {
        return json->value["tenon"] ? AssetCategory{origin, json->value["type"].text()} : AssetCategory::any;
    }
    if (!text_after_key(text, "tenon")) {
        return AssetCategory::any;
    }
    const std::string_view type = text_after_key(text, "type").value_or("");
    return {origin, type.starts_with('"') ? type.substr(1, type.find('"', 1) - 1) : ""};
}

AssetCategory category_in_data_file(const std::filesystem::path& file) {
    std::string head(64, ' ');
    std::ifstream{file, std::ios::binary}.read(head.data(), std::ssize(head));
    return may_begin_object(head) ? category_in_data_text(read_file(file).value_or("")) : AssetCategory::any;
}

Value make_data_file(const AssetCategory& category, Id id, const Value& values, const AssetRef& base) {
    const bool names_type = data_extension_of(category) == data_extension;
    return make_object({{"tenon", Value::number(std::int64_t{format_version})},
                        {"id", Value::string(spell_id(id))},
                        {"type", names_type ? Value::string(category.name()) : Value{}},
                        {"base", base ? encode(base) : Value{}},
                        {data_values_key(category), values}},
                       Shape::file);
}

}  // namespace tenon
