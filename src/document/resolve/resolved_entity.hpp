// An entity after prefabs have been expanded and overrides applied.
#pragma once

#include "document/document.hpp"

namespace tenon {

class Schema;

/// A problem that makes an entity inactive, regardless of its `active` flag.
enum class Fault : std::uint8_t {
    none,
    orphan,       ///< Its parent does not exist. It is shown as a root.
    parent_loop,  ///< It is its own ancestor, and has the lowest id in the loop. It is shown as a root.
    malformed,    ///< Its entry in the file is not an object, or its `parent` is not a valid id.
};

struct ResolvedEntity {
    Id id;
    std::optional<Id> declared_parent;

    /// The fields in the file's format, with references converted to this scene's ids and former names
    /// updated. An instance's root has `prefab` in addition to `kind` and `components`. Ignore `parent` and
    /// `overrides` here.
    Value fields;

    /// The stored entity that this entity comes from: itself, or the outermost instance that it is a part of.
    Id owner;
    Value part;                ///< The part's id chain within `owner`. Absent for a stored entity.
    std::uint8_t nesting = 0;  ///< The number of nested prefabs that it is inside.
    Fault fault = Fault::none;
    bool placeholder = false;  ///< True for the root of an instance whose prefab is unavailable.

    [[nodiscard]] std::optional<Id> parent() const {
        return fault == Fault::none ? declared_parent : std::nullopt;
    }
    [[nodiscard]] std::string_view name() const { return fields["name"].text(); }
    [[nodiscard]] bool active() const { return is_active_with(fields["active"]); }
    [[nodiscard]] bool is_active_with(const Value& flag) const {
        return fault == Fault::none && flag.as_bool() != false;
    }

    /// Returns the values of the entity's kind or component of that type, or an absent value if it has none.
    [[nodiscard]] const Value& values_of(std::string_view type) const {
        const Value& component = fields["components"][type];
        return component ? component : fields["kind"][type];
    }

    /// Like values_of(), but falls back to the first type that derives from `type`.
    [[nodiscard]] const Value& values_of_any(std::string_view type, const Schema& schema) const;

    bool operator==(const ResolvedEntity&) const = default;
};

/// Returns whether `a` is shown instead of `b` when both resolve to the same id.
[[nodiscard]] inline bool takes_precedence(const ResolvedEntity& a, const ResolvedEntity& b) {
    return std::pair{a.nesting, a.owner} < std::pair{b.nesting, b.owner};
}

/// Returns the entity's id as written in `document`, the document that it was resolved from. For a part, this
/// is a chain.
[[nodiscard]] inline std::string chain_of(const ResolvedEntity& entity, const Document& document) {
    const StoredEntity* owner = document.find(entity.owner);
    const bool stands_in = owner == nullptr || parse_id(owner->key.text()) != entity.owner;
    const std::string key = stands_in ? spell_id(entity.owner) : std::string{owner->key.text()};
    return entity.part ? join_chains(key, entity.part.text()) : key;
}

}  // namespace tenon
