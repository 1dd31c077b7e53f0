#include "document/merge/assignment.hpp"

#include "document/merge/fields.hpp"
#include "document/stored_fields.hpp"

namespace tenon {
namespace {

/// Returns the length of the path prefix that must be kept when its last value is removed. That prefix is a
/// component, or an object inside an attribute, which may be a map entry.
std::size_t lasting_depth(std::span<const std::string> path) {
    if (attribute_depth(path) > 2) {
        return path.size() - 1;
    }
    for (std::size_t depth = 1; depth < path.size(); ++depth) {
        if (is_component(path.first(depth))) {
            return depth;
        }
    }
    return 0;
}

}  // namespace

Value assigned(const Value& fields, const Assignment& assignment, Shape shape) {
    FieldPath path = assignment.target.path;
    if (path.size() > 1 && path.front() == "overrides") {
        path[1] = path_of_override(fields, path[1]).back();
    }
    if (assignment.order_only) {
        return with_field(fields, path, ordered_as(field_at(fields, path), assignment.value), shape);
    }
    if (assignment.value || path.empty() || shape != Shape::entity) {
        return with_field(fields, path, assignment.value, shape);
    }
    return without(fields, path, lasting_depth(path));
}

IdMap<StoredEntity> assigned(const Document& document, std::span<const Assignment> assignments) {
    IdMap<StoredEntity> entities;
    for (const Assignment& assignment : assignments) {
        const std::optional<Id> id = parse_id(assignment.target.entity);
        if (!id) {
            continue;
        }
        const StoredEntity* present = document.find(*id);
        const StoredEntity fresh{.key = Value::string(assignment.target.entity)};
        StoredEntity& entity = entities.try_emplace(*id, present != nullptr ? *present : fresh).first->second;
        if (entity.fields || assignment.target.path.empty()) {
            entity.fields = assigned(entity.fields, assignment, Shape::entity);
        }
    }
    return entities;
}

}  // namespace tenon
