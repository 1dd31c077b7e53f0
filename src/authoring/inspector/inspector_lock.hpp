// The Inspector's lock, which keeps it on some entities or assets while the selection changes. It follows the
// entities into play and back.
#pragma once

#include "authoring/hierarchy/selection.hpp"

namespace tenon {

class InspectorLock {
public:
    [[nodiscard]] bool is_locked() const { return is_locked_; }
    void lock(const Selection& selection);
    void unlock() { is_locked_ = false; }

    /// Returns what is locked. Returns null if nothing is, or if none of it exists in the current world.
    [[nodiscard]] const Selection* locked() const;

    /// Call it before anything else hears that the editor shows another world.
    void follow(const World& world);

private:
    bool is_locked_ = false;
    Selection locked_;
    std::vector<std::pair<std::string, Id>> entities_;  // With the paths of their scenes.
};

}  // namespace tenon
