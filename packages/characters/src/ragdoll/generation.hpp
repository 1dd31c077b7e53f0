// Generates a ragdoll's bodies and joint limits from a skeleton and its skin.
#pragma once

#include <tenon/characters/ragdoll.hpp>

namespace tenon::characters {

/// Returns no bones if the skeleton has no skin.
[[nodiscard]] RagdollBones generate_ragdoll(const std::shared_ptr<Skeleton>& skeleton);

/// Returns the nearest ancestor for which `is_chosen(index)` holds.
template <class Predicate>
[[nodiscard]] std::optional<std::size_t> nearest_ancestor(const Skeleton& skeleton, std::size_t bone,
                                                          Predicate is_chosen) {
    for (int above = skeleton.bones()[bone].parent; above >= 0;
         above = skeleton.bones()[static_cast<std::size_t>(above)].parent) {
        if (is_chosen(static_cast<std::size_t>(above))) {
            return above;
        }
    }
    return std::nullopt;
}

}  // namespace tenon::characters
