#include "render/gl/targets.hpp"

#include "base/text.hpp"
#include "render/lighting.hpp"

namespace tenon::gl {
namespace {

/// Every OpenGL 4.1 driver has this many.
constexpr GLsizei sample_count = 4;

void attach(GLenum attachment, GLuint renderbuffer, GLenum format, GLsizei samples, PixelSize size) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

bool is_complete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void blit(GLuint from, GLuint to, PixelSize size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace

Result<> SceneTarget::resize(PixelSize size) {
    if (size == size_) {
        return {};
    }
    const std::string refusal =
        concat("cannot draw a picture of ", size.width, " by ", size.height, " pixels: ");
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limit) {
        return fail(concat(refusal, "choose a size from 1 to ", limit, " a side"));
    }
    size_.reset();
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
    attach(GL_COLOR_ATTACHMENT0, samples_, GL_RGBA8, sample_count, size);
    attach(GL_DEPTH_STENCIL_ATTACHMENT, depth_, GL_DEPTH24_STENCIL8, sample_count, size);
    const bool has_samples = is_complete();
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_);
    attach(GL_COLOR_ATTACHMENT0, pixels_, GL_RGBA8, 0, size);
    if (!has_samples || !is_complete()) {
        return fail(concat(refusal, "the graphics driver has no memory for it; choose a smaller size"));
    }
    size_ = size;
    return {};
}

void SceneTarget::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
    glViewport(0, 0, size_->width, size_->height);
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
}

void SceneTarget::resolve() const {
    blit(multisampled_, resolved_, *size_);
}

void SceneTarget::copy_to(GLuint framebuffer) const {
    blit(resolved_, framebuffer, *size_);
}

Image SceneTarget::read() const {
    Image image{size_->width, size_->height};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_);
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // OpenGL's rows run from the bottom.
    for (int row = 0; row < image.height / 2; ++row) {
        std::swap_ranges(&image.at(0, row), &image.at(0, row + 1), &image.at(0, image.height - 1 - row));
    }
    return image;
}

ShadowTarget::ShadowTarget() {
    glBindTexture(GL_TEXTURE_2D, depth_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, shadow_map_size, shadow_map_size, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    // A toolkit may have its own framebuffer bound, and expect to find it so.
    GLint previous = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(previous));
}

void ShadowTarget::begin() const {
    constexpr float farthest = 1;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, shadow_map_size, shadow_map_size);
    glClearBufferfv(GL_DEPTH, 0, &farthest);
}

}  // namespace tenon::gl
