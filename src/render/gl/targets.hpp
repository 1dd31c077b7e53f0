// The framebuffers that a viewport draws into on the way to a finished picture. Resizing one costs nothing if
// it is as before.
#pragma once

#include "assets/image.hpp"
#include "render/gl/object.hpp"
#include "render/view/view.hpp"

namespace tenon::gl {

/// A texture to draw into, and then to read.
class Target {
public:
    explicit Target(GLenum format) : format_(format) {}

    /// False if the driver has no memory for it. `depth` is a texture of depth and stencil to draw with, or
    /// 0.
    bool resize(PixelSize size, GLuint depth = 0);

    /// Binds it for drawing.
    void begin() const;

    [[nodiscard]] GLuint texture() const { return texture_; }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
    [[nodiscard]] PixelSize size() const { return size_; }

    void copy_to(GLuint framebuffer) const;
    [[nodiscard]] Image read() const;

private:
    GLenum format_;
    PixelSize size_{.width = 0, .height = 0};
    Texture texture_;
    Framebuffer framebuffer_;
};

/// Linear light, with the share of it that came from the sky in alpha, and depth.
class SceneTarget {
public:
    [[nodiscard]] Result<> resize(PixelSize size, bool multisampled);

    /// Binds it for drawing, and clears the depth.
    void begin() const;

    /// Averages the samples, so that the two below can be read.
    void resolve(bool with_depth) const;
    [[nodiscard]] GLuint light() const { return light_.texture(); }
    [[nodiscard]] GLuint depth() const { return depth_; }

private:
    std::optional<std::pair<PixelSize, bool>> shape_;
    Target light_{GL_RGBA16F};
    Texture depth_;
    Renderbuffer light_samples_;
    Renderbuffer depth_samples_;
    Framebuffer multisampled_;
};

/// Depth as lights see it, a layer for each, set up to be sampled by comparison.
class ShadowTarget {
public:
    /// It never gives up layers, as their number changes from picture to picture.
    void resize(int size, std::size_t layers);

    /// Binds that layer for drawing, and clears it.
    void begin(std::size_t layer) const;
    [[nodiscard]] GLuint texture() const { return depth_; }

private:
    int size_ = 0;
    std::size_t layers_ = 0;
    Texture depth_;
    Framebuffer framebuffer_;
};

}  // namespace tenon::gl
