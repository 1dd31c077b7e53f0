#include "render/gl/targets.hpp"

#include <tenon/text.hpp>

namespace tenon::gl {
namespace {

/// Every OpenGL 4.1 driver supports this many samples.
constexpr GLsizei sample_count = 4;

void attach_samples(GLenum attachment, GLuint renderbuffer, GLenum format, PixelSize size) {
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, sample_count, format, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

void set_filter(GLenum target, GLint filter) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

bool is_complete() {
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void allocate_depth(GLuint texture, PixelSize size) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, size.width, size.height, 0, GL_DEPTH_STENCIL,
                 GL_UNSIGNED_INT_24_8, nullptr);
    set_filter(GL_TEXTURE_2D, GL_NEAREST);
}

void blit(GLuint from, GLuint to, PixelSize size, GLbitfield buffers, const glm::ivec2& corner = {}) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.width, size.height, corner.x, corner.y, corner.x + size.width,
                      corner.y + size.height, buffers, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

}  // namespace

bool Target::resize(PixelSize size, GLuint depth) {
    if (size_ == size) {
        return true;
    }
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format_), size.width, size.height, 0, GL_RGBA, GL_FLOAT,
                 nullptr);
    set_filter(GL_TEXTURE_2D, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    const bool complete = is_complete();
    size_ = complete ? size : PixelSize{.width = 0, .height = 0};
    return complete;
}

void Target::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.width, size_.height);
}

void Target::copy_to(GLuint framebuffer, const glm::ivec2& corner) const {
    blit(framebuffer_, framebuffer, size_, GL_COLOR_BUFFER_BIT, corner);
}

Image Target::read() const {
    Image image{size_.width, size_.height};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // OpenGL stores rows from the bottom up, so flip them.
    for (int row = 0; row < image.height / 2; ++row) {
        std::swap_ranges(&image.at(0, row), &image.at(0, row + 1), &image.at(0, image.height - 1 - row));
    }
    return image;
}

Result<> SceneTarget::resize(PixelSize size, bool multisampled) {
    if (shape_ == std::pair{size, multisampled}) {
        return {};
    }
    const std::string refusal =
        concat("cannot render an image of ", size.width, " by ", size.height, " pixels: ");
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limit) {
        return fail(concat(refusal, "choose a size from 1 to ", limit, " pixels per side"));
    }
    shape_.reset();
    allocate_depth(depth_, size);

    const PixelSize sampled = multisampled ? size : PixelSize{.width = 1, .height = 1};
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_);
    attach_samples(GL_COLOR_ATTACHMENT0, light_samples_, GL_RGBA16F, sampled);
    attach_samples(GL_DEPTH_STENCIL_ATTACHMENT, depth_samples_, GL_DEPTH24_STENCIL8, sampled);
    if (!is_complete() || !light_.resize(size, depth_)) {
        return fail(concat(refusal, "the graphics driver is out of memory; choose a smaller size"));
    }
    shape_ = {size, multisampled};
    return {};
}

void SceneTarget::begin() const {
    resume();
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
}

void SceneTarget::resume() const {
    light_.begin();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
}

void SceneTarget::resolve(GLbitfield buffers) const {
    if (shape_->second) {
        blit(multisampled_, light_.framebuffer(), size(), buffers);
    }
}

HdrImage SceneTarget::read() const {
    HdrImage image{.width = size().width, .height = size().height};
    image.pixels.resize(static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, light_.framebuffer());
    glReadPixels(0, 0, image.width, image.height, GL_RGB, GL_FLOAT, image.pixels.data());
    return image;
}

void SceneCopy::take(const SceneTarget& scene, GLbitfield buffers) {
    if (color_.size() != scene.size()) {
        allocate_depth(depth_, scene.size());
        color_.resize(scene.size(), depth_);
    }
    blit(scene.framebuffer(), color_.framebuffer(), scene.size(), buffers);
    scene.resume();
}

void ShadowTarget::resize(int size, std::size_t layers) {
    // A sampler needs a texture even if there are no shadows.
    size = layers == 0 && size_ != size ? 1 : size;
    if (size == size_ && layers <= layers_) {
        return;
    }
    size_ = size;
    layers_ = std::max<std::size_t>(layers, 1);
    glBindTexture(GL_TEXTURE_2D_ARRAY, depth_);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, size, size, static_cast<GLsizei>(layers_), 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    set_filter(GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void ShadowTarget::begin(std::size_t layer) const {
    constexpr float farthest = 1;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth_, 0, static_cast<GLint>(layer));
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, size_, size_);
    glClearBufferfv(GL_DEPTH, 0, &farthest);
}

}  // namespace tenon::gl
