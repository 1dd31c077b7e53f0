#include "physics/simulation/ignored_pairs.hpp"

namespace tenon {

void IgnoredPairs::set(Entity one, Entity other, bool ignore) {
    if (ignore) {
        pairs_.try_emplace(key_of(one, other), one, other);
        told_revision_.reset();
    } else if (auto taken = pairs_.extract(key_of(one, other))) {
        tell(taken.mapped(), false);
    }
}

std::vector<std::pair<Entity, Entity>> IgnoredPairs::all() const {
    std::vector<std::pair<Entity, Entity>> existing;
    for (const auto& [key, pair] : pairs_) {
        if (pair.one && pair.other) {
            existing.emplace_back(pair.one, pair.other);
        }
    }
    return existing;
}

void IgnoredPairs::before_step() {
    if (std::exchange(told_revision_, bodies_->revision()) == bodies_->revision()) {
        return;
    }
    std::erase_if(pairs_, [](const auto& entry) { return !entry.second.one || !entry.second.other; });
    for (auto& [key, pair] : pairs_) {
        tell(pair, true);
    }
}

void IgnoredPairs::tell(Pair& pair, bool ignore) {
    const Body* one = bodies_->find(pair.one);
    const Body* other = bodies_->find(pair.other);
    if (one == nullptr || other == nullptr) {
        return;
    }
    const Key serials{one->serial, other->serial};
    if (const bool is_known = std::exchange(pair.told, serials) == serials; is_known != ignore) {
        bodies_->backend()->ignore_collisions(one->id, other->id, ignore);
    }
}

}  // namespace tenon
