#include "authoring/edits/change_text.hpp"

#include "authoring/edits/field_edit.hpp"
#include "base/text/single_line.hpp"
#include "document/merge/diff/entity_path.hpp"
#include "document/merge/fields.hpp"

namespace tenon {
namespace {

Value comparable_fields(const Value& fields, const Schema& schema) {
    Value result = effective_fields(fields, schema);
    for (const char* key : {"parent", "order", "prefab", "conflicts"}) {
        result = with_member(result, key, {});
    }
    return result;
}

}  // namespace

std::string name_in_path(std::string_view name, Id id) {
    return name.empty() ? concat("entity ", spell_id(id)) : single_line(name);
}

std::string path_in_scene(const ResolvedScene& scene, Id id) {
    return entity_path(
        id,
        [&](Id each) {
            const ResolvedEntity* entity = scene.find(each);
            return name_in_path(entity != nullptr ? entity->name() : "", each);
        },
        [&](Id each) {
            const ResolvedEntity* entity = scene.find(each);
            return entity != nullptr ? entity->parent() : std::nullopt;
        });
}

std::string path_in_scene(const Entity& entity) {
    return entity_path(
        entity, [](const Entity& each) { return name_in_path(each.name(), each.id()); },
        [](const Entity& each) { return each.parent() ? std::optional{each.parent()} : std::nullopt; });
}

EntityNamer entity_namer(const ResolvedScene& scene) {
    return [&scene](std::string_view chain) {
        const std::optional<Id> id = parse_id(chain);
        return id ? path_in_scene(scene, *id) : single_line(chain);
    };
}

std::string field_text(const FieldPath& path) {
    constexpr std::array<std::string_view, 3> indices{"0", "1", "2"};
    const auto* const axis = std::ranges::find(indices, path.size() == 2 ? path[1] : "");
    if (axis != indices.end() && !is_component(path)) {
        return concat(path[0], '.', static_cast<char>('x' + (axis - indices.begin())));
    }
    return field_label({.entity = spell_id(root_id), .path = path});
}

std::vector<std::string> changed_values_text(const Value& before, const Value& after, const Schema& schema,
                                             const EntityNamer& namer) {
    std::vector<std::string> texts;
    for (const FieldDifference& difference : field_differences(
             comparable_fields(before, schema), comparable_fields(after, schema), Shape::entity)) {
        const char* const absent = attribute_depth(difference.path) > 1 ? "not set" : "default";
        const auto show = [&](const Value& value) { return value ? value_text(value, namer) : absent; };
        std::array values{difference.before, difference.after};
        elide_shared_items(values);
        texts.push_back(
            difference_text(difference, field_text(difference.path), show(values[0]), show(values[1])));
    }
    return texts;
}

}  // namespace tenon
