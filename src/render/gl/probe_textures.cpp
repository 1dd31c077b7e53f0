#include "render/gl/probe_textures.hpp"

#include <ranges>

namespace tenon::gl {

void ProbeTextures::store(std::size_t slot, const SkyLight& light) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture_);
    for (const auto& [index, level] : std::views::enumerate(light.reflections)) {
        if (!is_allocated_) {
            glTexImage3D(GL_TEXTURE_2D_ARRAY, static_cast<GLint>(index), GL_RGBA16F, level.width,
                         level.height, max_probes, 0, GL_RGB, GL_FLOAT, nullptr);
        }
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, static_cast<GLint>(index), 0, 0, static_cast<GLint>(slot),
                        level.width, level.height, 1, GL_RGB, GL_FLOAT, level.pixels.data());
    }
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, reflection_levels - 1);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    is_allocated_ = true;
}

}  // namespace tenon::gl
