#include "document/merge/diff/wording.hpp"

#include "base/text/single_line.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/merge/list_edits.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

bool is_override(const Target& target) {
    return !target.entity.empty() && target.path.size() > 1 && target.path.front() == "overrides";
}

/// Returns the path inside the entity or the override.
std::span<const std::string> own_path(const Target& target) {
    return std::span{target.path}.subspan(is_override(target) ? 2 : 0);
}

/// Returns the part of the path that starts at a type's name. Empty if the path does not go through a type.
std::span<const std::string> path_from_type(const Target& target) {
    static constexpr std::array<std::string_view, 4> groups{"components", "kind", "set", "add"};
    const std::span<const std::string> path = own_path(target);
    return !target.entity.empty() && !path.empty() && std::ranges::contains(groups, path.front())
               ? path.subspan(1)
               : std::span<const std::string>{};
}

constexpr std::size_t longest_value_text = 120;

std::string one_line(const Value& value) {
    std::string line = to_json_line(value);
    if (line.size() > longest_value_text) {
        std::size_t end = longest_value_text;
        while ((static_cast<unsigned char>(line[end]) & 0xc0U) == 0x80U) {
            --end;  // Do not cut inside a UTF-8 sequence.
        }
        line.replace(end, std::string::npos, "…");
    }
    return line;
}

}  // namespace

std::string subject_chain(const Target& target) {
    return is_override(target) && parse_id(target.path[1]) ? join_chains(target.entity, target.path[1])
                                                           : target.entity;
}

std::string field_label(const Target& target) {
    const std::span<const std::string> typed = path_from_type(target);
    return single_line(join_text(typed.empty() ? own_path(target) : typed, "."));
}

std::string target_label(const Version& version, const Target& target) {
    const std::string field = field_label(target);
    return target.entity.empty()
               ? field
               : concat(version.path(subject_chain(target)), field.empty() ? "" : ": ", field);
}

std::string value_text(const Value& value, const EntityNamer& namer) {
    if (is_removal_mark(value)) {
        return "removed";
    }
    if (decode_entity_ref(value) && namer) {
        return namer(value["$entity"].text());
    }
    return one_line(value["$asset"] ? value["$asset"] : value);
}

void elide_shared_items(std::span<Value> values) {
    const std::vector<Value> lists{std::from_range, std::views::filter(values, &Value::is_array)};
    const auto is_long = [](const Value& list) { return to_json_line(list).size() > longest_value_text; };
    if (lists.size() < 2 || std::ranges::none_of(lists, is_long)) {
        return;
    }
    const SharedEnds ends = shared_ends(lists);
    for (Value& value : values) {
        if (value.is_array()) {
            std::vector<Value> shown(ends.leading > 0 ? 1 : 0, Value::string("…"));
            shown.append_range(ends.between(value));
            shown.resize(shown.size() + (ends.trailing > 0 ? 1 : 0), Value::string("…"));
            value = Value::array(shown);
        }
    }
}

std::string value_label(const Version& version, const Target& target, const Value& value) {
    if (!value) {
        const std::optional<Id> id = parse_id(subject_chain(target));
        const ResolvedEntity* part = id && is_override(target) ? version.in_instance(*id) : nullptr;
        const Value& inherited = part != nullptr ? value_in_effect(*part, target) : absent_value;
        return inherited                          ? value_label(version, target, inherited)
               : attribute_depth(target.path) > 1 ? "not set"
                                                  : "default";
    }
    return value_text(value, [&](std::string_view chain) { return version.path(chain); });
}

std::string difference_text(const FieldDifference& difference, std::string_view field,
                            std::string_view old_value, std::string_view new_value) {
    const auto& [path, before, after, order_only] = difference;
    if (order_only) {
        return "components reordered";
    }
    if (is_component(path) && (!before || !after)) {
        return concat(field, after ? " added" : " removed");
    }
    return concat(field, ' ', old_value, " → ", new_value);
}

std::string edit_text(const Version& before, const Version& after, const Target& target,
                      const FieldDifference& difference) {
    std::array values{difference.before, difference.after};
    elide_shared_items(values);
    return difference_text(difference, field_label(target), value_label(before, target, values[0]),
                           value_label(after, target, values[1]));
}

std::string edits_note(const Version& before, const Version& after, const std::string& entity,
                       const std::function<bool(const Target&)>& wanted) {
    const Id id = parse_id(entity).value_or(root_id);
    std::vector<std::string> edits;
    for (const FieldDifference& difference :
         field_differences(before.fields(id), after.fields(id), Shape::entity)) {
        const Target target{.entity = entity, .path = difference.path};
        if (target.path.empty() || target.path.front() == "conflicts" || !wanted(target)) {
            continue;
        }
        if (target.path.front() == "parent") {
            edits.push_back("moved " + parent_label(after, after.fields(id)));
        } else {
            edits.push_back(target.path.front() == "order" ? "reordered"
                                                           : edit_text(before, after, target, difference));
        }
    }
    return edits.empty() ? "" : concat(" (", short_list(edits), ')');
}

std::string short_list(std::span<const std::string> items) {
    constexpr std::size_t most = 3;
    return items.size() <= most
               ? join_text(items, ", ")
               : concat(join_text(items.first(most), ", "), " and ", items.size() - most, " more");
}

std::string parent_label(const Version& version, const Value& fields) {
    return fields["parent"].is_string() ? concat("under ", version.path(fields["parent"].text()))
                                        : "to the top";
}

const Value& value_in_effect(const ResolvedEntity& entity, const Target& target) {
    const std::span<const std::string> typed = path_from_type(target);
    return typed.empty() ? field_at(entity.fields, own_path(target))
                         : field_at(entity.values_of(typed.front()), typed.subspan(1));
}

}  // namespace tenon
