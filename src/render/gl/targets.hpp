// The intermediate render targets of a viewport. A resize costs nothing if the size is unchanged.
#pragma once

#include "assets/image.hpp"
#include "render/gl/object.hpp"
#include "render/view/view.hpp"

namespace tenon::gl {

/// A texture that can be drawn into and then sampled.
class Target {
public:
    explicit Target(GLenum format) : format_(format) {}

    /// Returns false if the driver is out of memory. `depth` is a depth-stencil texture to attach, or 0.
    bool resize(PixelSize size, GLuint depth = 0);

    /// Binds the target for drawing.
    void begin() const;

    [[nodiscard]] GLuint texture() const { return texture_; }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
    [[nodiscard]] PixelSize size() const { return size_; }

    /// `corner` is where its bottom left corner goes. The framebuffer stays bound.
    void copy_to(GLuint framebuffer, const glm::ivec2& corner = {}) const;
    [[nodiscard]] Image read() const;

private:
    GLenum format_;
    PixelSize size_{.width = 0, .height = 0};
    Texture texture_;
    Framebuffer framebuffer_;
};

/// The scene's linear colour and its depth. Alpha holds the fraction of the light that came from the sky.
class SceneTarget {
public:
    [[nodiscard]] Result<> resize(PixelSize size, bool multisampled);

    /// Binds the target for drawing, and clears the depth.
    void begin() const;

    /// Binds the target for drawing, and clears nothing.
    void resume() const;

    /// Resolves multisampling, so that light() or depth() can be sampled. `buffers` is as for
    /// glBlitFramebuffer().
    void resolve(GLbitfield buffers) const;

    /// Returns the resolved colour, with its bottom row first.
    [[nodiscard]] HdrImage read() const;

    /// Returns the framebuffer that is drawn into.
    [[nodiscard]] GLuint framebuffer() const { return shape_->second ? multisampled_ : light_.framebuffer(); }
    [[nodiscard]] PixelSize size() const { return light_.size(); }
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

/// A copy of a SceneTarget's colour and depth, which shaders can read while they draw into that target.
class SceneCopy {
public:
    /// Copies those buffers, and binds the scene's target again.
    void take(const SceneTarget& scene, GLbitfield buffers);

    /// Binds the copy, to draw into it.
    void begin() const { color_.begin(); }

    [[nodiscard]] GLuint color() const { return color_.texture(); }
    [[nodiscard]] GLuint depth() const { return depth_; }

private:
    Target color_{GL_RGBA16F};
    Texture depth_;
};

/// An array of shadow maps, with one layer per map, set up for depth-comparison sampling.
class ShadowTarget {
public:
    /// Keeps any extra layers, because the number of layers changes from frame to frame.
    void resize(int size, std::size_t layers);

    /// Binds one layer for drawing, and clears it.
    void begin(std::size_t layer) const;
    [[nodiscard]] GLuint texture() const { return depth_; }

private:
    int size_ = 0;
    std::size_t layers_ = 0;
    Texture depth_;
    Framebuffer framebuffer_;
};

}  // namespace tenon::gl
