// An entity as it is once prefabs are expanded and overrides applied.
#pragma once

#include "document/document.hpp"

namespace tenon {

class Schema;

/// Why an entity is inactive whatever its own flag says.
enum class Fault : std::uint8_t {
    none,
    orphan,       ///< Its parent does not exist. It is shown as a root.
    parent_loop,  ///< It is its own ancestor, and has the loop's lowest id. It is shown as a root.
    malformed,    ///< The file holds no object for it, or a `parent` that is no id.
};

struct ResolvedEntity {
    Id id;
    std::optional<Id> declared_parent;

    /// As in a file, with references in this scene's ids and former names replaced. An instance's root has
    /// its `prefab` besides its `kind` and `components`. Ignore `parent` and `overrides` here.
    Value fields;

    /// The stored entity that it comes from: itself, or the outermost instance of which it is a part.
    Id owner;
    Value part;                ///< Its chain within `owner`; absent for a stored entity.
    std::uint8_t nesting = 0;  ///< How many prefabs deep it lies.
    Fault fault = Fault::none;
    bool placeholder = false;  ///< The root of an instance whose prefab cannot be had.

    [[nodiscard]] std::optional<Id> parent() const {
        return fault == Fault::none ? declared_parent : std::nullopt;
    }
    [[nodiscard]] std::string_view name() const { return fields["name"].text(); }
    [[nodiscard]] bool active() const { return is_active_with(fields["active"]); }
    [[nodiscard]] bool is_active_with(const Value& flag) const {
        return fault == Fault::none && flag.as_bool() != false;
    }

    /// The values of its kind or component of that type; absent if it has none.
    [[nodiscard]] const Value& values_of(std::string_view type) const {
        const Value& component = fields["components"][type];
        return component ? component : fields["kind"][type];
    }

    /// As values_of(), but failing that of the first type that derives from it.
    [[nodiscard]] const Value& values_of_any(std::string_view type, const Schema& schema) const;

    bool operator==(const ResolvedEntity&) const = default;
};

/// Of two entities that resolve to one id, whether `a` is the one that is shown.
[[nodiscard]] inline bool takes_precedence(const ResolvedEntity& a, const ResolvedEntity& b) {
    return std::pair{a.nesting, a.owner} < std::pair{b.nesting, b.owner};
}

/// The entity's id as `document`, in which it was resolved, spells it: a chain, for a part.
[[nodiscard]] inline std::string chain_of(const ResolvedEntity& entity, const Document& document) {
    const StoredEntity* owner = document.find(entity.owner);
    const bool stands_in = owner == nullptr || parse_id(owner->key.text()) != entity.owner;
    const std::string key = stands_in ? spell_id(entity.owner) : std::string{owner->key.text()};
    return entity.part ? join_chains(key, entity.part.text()) : key;
}

}  // namespace tenon
