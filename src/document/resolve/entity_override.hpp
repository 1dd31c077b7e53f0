// The rules by which an instance changes one entity of its prefab. The expander asks for the whole entity. A
// world that loads a folded instance asks value by value, and so builds nothing for what stays as it is.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// What an override can replace, and an instance can say of its own root.
inline constexpr std::array<std::string_view, 5> overridable_fields{"name", "active", "position", "rotation",
                                                                    "scale"};

/// A view: the values that it is made from must outlive it.
class EntityOverride {
public:
    /// `schema` may be null. For the root, `instance` is the instance's own fields, which count above its
    /// override.
    EntityOverride(const Value& override_fields, const Schema* schema, const Value& instance = absent_value)
        : fields_(&override_fields), instance_(&instance), set_(&override_fields["set"]),
          add_(&override_fields["add"]), schema_(schema) {}

    /// One of the overridable_fields. Absent if the prefab's value stands.
    [[nodiscard, gnu::always_inline]] const Value& field(std::string_view name) const {
        const Value& own = (*instance_)[name];
        return own ? own : (*fields_)[name];
    }

    /// The values of a kind or component that the prefab has and that is not removed: `set`, and then `add`,
    /// laid on `inherited`. Absent if the prefab's values stand.
    [[nodiscard]] Value values_of(std::string_view type, const Value& inherited) const;

    /// The entity's fields with all of the override applied: `remove`, then `set`, then `add`.
    [[nodiscard]] Value applied_to(const Value& inherited) const;

private:
    [[nodiscard]] Value laid_on(const Value& inherited, const Value& over, std::string_view type) const;
    [[nodiscard]] Value kept_types(const Value& types, const Value& removed) const;

    const Value* fields_;
    const Value* instance_;
    const Value* set_;
    const Value* add_;
    const Schema* schema_;
};

}  // namespace tenon
