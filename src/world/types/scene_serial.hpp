// The number by which a saved entity reference names another scene of the same world.
#pragma once

#include <tenon/entity.hpp>

namespace tenon {

struct SceneSerial {
    [[nodiscard]] static std::uint64_t of(const Scene& scene) { return scene.serial_; }

    /// The scene with that serial in the world that `scene` is in.
    [[nodiscard]] static Scene sibling(const Scene& scene, std::uint32_t serial) {
        return {scene.graph_, serial};
    }
};

}  // namespace tenon
