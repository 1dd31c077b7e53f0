// The blurred reflections of the reflection probes, with one layer for each slot of a ProbeCache.
#pragma once

#include "render/frame/sky_light.hpp"
#include "render/gl/object.hpp"

namespace tenon::gl {

class ProbeTextures {
public:
    void store(std::size_t slot, const SkyLight& light);
    [[nodiscard]] GLuint texture() const { return texture_; }

private:
    Texture texture_;
    bool is_allocated_ = false;
};

}  // namespace tenon::gl
