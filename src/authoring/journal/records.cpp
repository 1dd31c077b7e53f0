#include "authoring/journal/records.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon::journal {
namespace {

/// Encodes the fields as text, because the order of an entity's keys depends on where in a file they appear.
Value encode_fields(const Value& fields) {
    return fields ? Value::string(to_json_line(fields)) : Value{};
}

StoredEntity decode_entity(const Value& key, const Value& text) {
    if (!text) {
        return {};
    }
    return {.key = key,
            .fields = parse_json(std::string{text.text()}, {}, Shape::entity).value_or(ParsedJson{}).value};
}

}  // namespace

void remove_folder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::remove(folder / log_name, ignored);
    std::filesystem::remove_all(folder, ignored);
}

std::string to_line(const Value& record) {
    const std::string text = to_json_line(record);
    return concat(to_string(id_from_text(text)), ' ', text, '\n');
}

Lines read_lines(std::string_view text) {
    constexpr std::size_t digits = 16;
    Lines lines;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos && end > digits;
         end = text.find('\n')) {
        const std::string_view json = text.substr(digits + 1, end - digits - 1);
        const Result<ParsedJson> record = parse_id(text.substr(0, digits)) == id_from_text(json)
                                              ? parse_json(std::string{json}, {}, Shape::plain)
                                              : fail("");
        if (!record) {
            break;
        }
        lines.records.push_back(record->value);
        text.remove_prefix(end + 1);
    }
    lines.torn = !text.empty();
    return lines;
}

Value encode_changes(const IdMap<Transaction::Change>& changes) {
    std::vector<Value> list;
    list.reserve(changes.size());
    for (const auto& [id, change] : changes) {
        list.push_back(make_object({{"after", encode_fields(change.after.fields)},
                                    {"before", encode_fields(change.before.fields)},
                                    {"id", Value::string(spell_id(id))},
                                    {"key", change.after.key},
                                    {"old_key", change.before.key}}));
    }
    return Value::array(list);
}

IdMap<Transaction::Change> decode_changes(const Value& list) {
    IdMap<Transaction::Change> changes;
    for (const Value& change : list.items()) {
        changes[parse_id(change["id"].text()).value_or(root_id)] = {
            .before = decode_entity(change["old_key"], change["before"]),
            .after = decode_entity(change["key"], change["after"])};
    }
    return changes;
}

}  // namespace tenon::journal
