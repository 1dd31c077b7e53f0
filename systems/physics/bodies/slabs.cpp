#include "physics/bodies/slabs.hpp"

#include "physics/limits.hpp"

namespace tenon {

void Slabs::set(std::span<const EnvironmentBox> boxes) {
    // Reversed, so that boxes which come in the same order as before are each found at once.
    std::vector<Slab> old = std::exchange(slabs_, {});
    std::ranges::reverse(old);
    for (const EnvironmentBox& box : boxes) {
        Slab& slab = slabs_.emplace_back(box);
        if (const auto same = std::ranges::find(old.rbegin(), old.rend(), box, &Slab::box);
            same != old.rend()) {
            slab.body = same->body;
            old.erase(std::next(same).base());
        }
    }
    for (const Slab& slab : old) {
        if (slab.body != nullptr) {
            bodies_->remove(*slab.body);
        }
    }
    for (Slab& slab : slabs_) {
        slab.body = slab.body != nullptr ? slab.body : add(slab.box);
    }
}

std::vector<EnvironmentBox> Slabs::clear() {
    std::vector<EnvironmentBox> boxes;
    std::ranges::transform(slabs_, std::back_inserter(boxes), &Slab::box);
    set({});
    return boxes;
}

Body* Slabs::add(const EnvironmentBox& box) {
    if (!usable(box.position) || !usable(box.rotation) || !usable(box.size) || !within(box.friction, 0) ||
        !within(box.restitution, 0, 1) || !is_layer(box.layer)) {
        complaints_->error({},
                           "an environment box is refused: its numbers must be finite and within a billion, "
                           "with friction from 0, restitution from 0 to 1, and layer from 0 to 31");
        return nullptr;
    }
    const BodyShape shape{.size = glm::max(glm::abs(box.size), min_length),
                          .friction = box.friction,
                          .restitution = box.restitution};
    return bodies_->add({}, {.layer = box.layer, .shapes = {shape}},
                        {.position = box.position, .rotation = glm::normalize(box.rotation)});
}

}  // namespace tenon
