// The pairs of entities that code allows to pass through each other. They are stored by entity, because a
// body may be created later, or recreated.
#pragma once

#include "physics/bodies/bodies.hpp"

namespace tenon {

class IgnoredPairs {
public:
    explicit IgnoredPairs(Bodies& bodies) : bodies_(&bodies) {}

    void set(Entity one, Entity other, bool ignore);
    [[nodiscard]] bool contains(Entity one, Entity other) const {
        return pairs_.contains(key_of(one, other));
    }

    /// Returns the pairs whose entities both exist.
    [[nodiscard]] std::vector<std::pair<Entity, Entity>> all() const;

    /// Sends the backend the pairs that it does not know yet.
    void before_step();

private:
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    struct Pair {
        Entity one;
        Entity other;
        Key told;  ///< The serials of the two bodies that were sent to the backend.
    };

    [[nodiscard]] static Key key_of(Entity one, Entity other) {
        return {std::min(one.key(), other.key()), std::max(one.key(), other.key())};
    }

    void tell(Pair& pair, bool ignore);

    Bodies* bodies_;
    std::map<Key, Pair> pairs_;
    std::optional<std::uint64_t> told_revision_;
};

}  // namespace tenon
