#include "physics/bodies/environment_bodies.hpp"

#include "physics/limits.hpp"

namespace tenon {

void EnvironmentBodies::set(std::span<const EnvironmentBox> boxes) {
    // Reversed, so that if the boxes come in the same order as before, each one is found immediately.
    std::vector<BoxBody> old = std::exchange(entries_, {});
    std::ranges::reverse(old);
    for (const EnvironmentBox& box : boxes) {
        BoxBody& entry = entries_.emplace_back(box);
        if (const auto same = std::ranges::find(old.rbegin(), old.rend(), box, &BoxBody::box);
            same != old.rend()) {
            entry.body = same->body;
            old.erase(std::next(same).base());
        }
    }
    for (const BoxBody& entry : old) {
        if (entry.body != nullptr) {
            bodies_->remove(*entry.body);
        }
    }
    for (BoxBody& entry : entries_) {
        entry.body = entry.body != nullptr ? entry.body : add(entry.box);
    }
}

std::vector<EnvironmentBox> EnvironmentBodies::clear() {
    std::vector<EnvironmentBox> boxes;
    std::ranges::transform(entries_, std::back_inserter(boxes), &BoxBody::box);
    set({});
    return boxes;
}

Body* EnvironmentBodies::add(const EnvironmentBox& box) {
    if (!usable(box.position) || !usable(box.rotation) || !usable(box.size) || !within(box.friction, 0) ||
        !within(box.restitution, 0, 1) || !is_layer(box.layer)) {
        problems_->error({}, "an environment box is invalid: its numbers must be from -1e9 to 1e9, "
                             "with friction at least 0, restitution from 0 to 1, and layer from 0 to 31");
        return nullptr;
    }
    const BodyShape shape{.size = glm::max(glm::abs(box.size), min_length),
                          .friction = box.friction,
                          .restitution = box.restitution};
    return bodies_->add({}, {.layer = box.layer, .shapes = {shape}},
                        {.position = box.position, .rotation = glm::normalize(box.rotation)});
}

}  // namespace tenon
