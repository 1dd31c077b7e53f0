#include "document/merge/wording.hpp"

#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/merge/fields.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

bool is_override(const Target& target) {
    return !target.entity.empty() && target.path.size() > 1 && target.path.front() == "overrides";
}

/// The path within the entity or the override.
std::span<const std::string> own_path(const Target& target) {
    return std::span{target.path}.subspan(is_override(target) ? 2 : 0);
}

/// The same from the type's name on, or empty if it leads to no type.
std::span<const std::string> path_from_type(const Target& target) {
    static constexpr std::array<std::string_view, 4> groups{"components", "kind", "set", "add"};
    const std::span<const std::string> path = own_path(target);
    return !target.entity.empty() && !path.empty() && std::ranges::contains(groups, path.front())
               ? path.subspan(1)
               : std::span<const std::string>{};
}

std::string one_line(const Value& value) {
    constexpr std::size_t longest = 120;
    std::string line = to_json_line(value);
    if (line.size() > longest) {
        std::size_t end = longest;
        while ((static_cast<unsigned char>(line[end]) & 0xc0U) == 0x80U) {
            --end;  // not inside a UTF-8 sequence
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
    const std::string label = quote(join_text(typed.empty() ? own_path(target) : typed, "."));
    return label.substr(1, label.size() - 2);
}

std::string target_label(const Version& version, const Target& target) {
    const std::string field = field_label(target);
    return target.entity.empty()
               ? field
               : concat(version.name(subject_chain(target)), field.empty() ? "" : ": ", field);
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
    if (is_removal_mark(value)) {
        return "removed";
    }
    if (decode_entity_ref(value)) {
        return version.name(value["$entity"].text());
    }
    return one_line(value["$asset"] ? value["$asset"] : value);
}

std::string parent_label(const Version& version, const Value& fields) {
    return fields["parent"].is_string() ? concat("under ", version.name(fields["parent"].text()))
                                        : "to the top";
}

const Value& value_in_effect(const ResolvedEntity& entity, const Target& target) {
    const std::span<const std::string> typed = path_from_type(target);
    return typed.empty() ? field_at(entity.fields, own_path(target))
                         : field_at(entity.values_of(typed.front()), typed.subspan(1));
}

}  // namespace tenon
