#include "render/gl/passes/overlay_drawer.hpp"

#include <ranges>

namespace tenon::gl {

void OverlayDrawer::draw(std::span<const OverlayQuad> quads, PixelSize size, Programs& programs,
                         RenderTextures& textures) const {
    if (quads.empty()) {
        return;
    }
    using Instance = std::array<Vec4, 6>;
    programs.get(ProgramKind::overlay).set("picture_size", Vec2(size.width, size.height));
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    for (GLuint index = 0; index < Instance{}.size(); ++index) {
        glEnableVertexAttribArray(index);
        glVertexAttribDivisor(index, 1);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
        const auto* offset = reinterpret_cast<const void*>(index * sizeof(Vec4));
        glVertexAttribPointer(index, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), offset);
    }
    std::vector<Instance> instances;
    const auto share_image = [](const OverlayQuad& a, const OverlayQuad& b) { return a.image == b.image; };
    for (const auto run : std::views::chunk_by(quads, share_image)) {
        instances.clear();
        for (const OverlayQuad& quad : run) {
            instances.push_back({Vec4{quad.center, quad.size},
                                 Vec4{quad.color.r, quad.color.g, quad.color.b, quad.color.a},
                                 Vec4{quad.across, quad.corner_radius, 0}, Vec4{quad.border, quad.blur, 0, 0},
                                 Vec4{quad.source.corner, quad.source.size},
                                 Vec4{quad.clip.corner, quad.clip.corner + quad.clip.size}});
        }
        const std::shared_ptr<const Image>& image = run.front().image;
        bind(Unit::source, textures.texture(image, false));
        glBindSampler(std::to_underlying(Unit::source),
                      textures.sampler({TextureWrap::clamp, TextureWrap::clamp,
                                        image ? image->sampling.filter : TextureFilter::nearest}));
        glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span{instances})), instances.data(),
                     GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances.size()));
    }
    glBindSampler(std::to_underlying(Unit::source), 0);
}

}  // namespace tenon::gl
