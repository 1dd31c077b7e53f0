// Applies an instance's override to one entity of its prefab. The Expander computes the whole entity. A world
// that loads a folded instance queries individual values instead, so it builds nothing for values that are
// not overridden.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// The fields that an override can replace. An instance can also set them directly for its root.
inline constexpr std::array<std::string_view, 5> overridable_fields{"name", "active", "position", "rotation",
                                                                    "scale"};

/// A non-owning view. The values passed to the constructor must outlive it.
class EntityOverride {
public:
    /// `schema` may be null. For the root, `instance` holds the instance's own fields, which take precedence
    /// over the override.
    EntityOverride(const Value& override_fields, const Schema* schema, const Value& instance = absent_value)
        : fields_(&override_fields), instance_(&instance), set_(&override_fields["set"]),
          add_(&override_fields["add"]), schema_(schema) {}

    /// Returns the overridden value of one of the overridable_fields, or an absent value if the prefab's
    /// value applies.
    [[nodiscard, gnu::always_inline]] const Value& field(std::string_view name) const {
        const Value& own = (*instance_)[name];
        return own ? own : (*fields_)[name];
    }

    /// Returns `inherited` with `set` and then `add` applied, for a kind or component that the prefab has and
    /// that is not removed. Returns an absent value if the prefab's values apply unchanged.
    [[nodiscard]] Value values_of(std::string_view type, const Value& inherited) const;

    /// Returns the entity's fields with the whole override applied: `remove`, then `set`, then `add`.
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
