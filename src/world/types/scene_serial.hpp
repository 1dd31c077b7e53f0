// A saved entity reference uses this serial number to refer to another scene of the same world.
#pragma once

#include <tenon/entity.hpp>

namespace tenon {

struct SceneSerial {
    [[nodiscard]] static std::uint64_t of(const Scene& scene) { return scene.serial_; }

    /// Returns the scene with that serial number, in the same world as `scene`.
    [[nodiscard]] static Scene sibling(const Scene& scene, std::uint32_t serial) {
        return {scene.graph_, serial};
    }
};

}  // namespace tenon
