// The pairs of entities that code lets pass through each other. They are kept by entity, since a body may be
// made later, or made anew.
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

    /// Tells the backend of those that it does not know.
    void before_step();

private:
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    struct Pair {
        Entity one;
        Entity other;
        Key told;  ///< The serials of the bodies that the backend was told of.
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
