#include "render/gl/render_textures.hpp"

#include <algorithm>

namespace tenon::gl {

GLuint RenderTextures::texture(const std::shared_ptr<const Image>& image, bool is_color) {
    const auto found = pictures_.find(image);
    if (found == pictures_.end()) {
        return assets_->texture(image, is_color);
    }
    return (is_color ? found->second.as_color : found->second.as_data).texture();
}

void RenderTextures::store(const std::shared_ptr<const Image>& image, const Target& picture) {
    Picture& kept = pictures_[image];
    const auto [width, height] = picture.size();
    for (Target* copy : {&kept.as_color, &kept.as_data}) {
        copy->resize(picture.size());
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copy->framebuffer());

        // The copy is flipped, because a texture has its top row at V = 0.
        glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindTexture(GL_TEXTURE_2D, copy->texture());
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void RenderTextures::keep_only(std::span<const std::shared_ptr<const Image>> images) {
    std::erase_if(pictures_, [&](const auto& entry) { return !std::ranges::contains(images, entry.first); });
}

}  // namespace tenon::gl
