// The framebuffers that a viewport draws into on the way to a finished picture.
#pragma once

#include "assets/image.hpp"
#include "render/gl/object.hpp"
#include "render/view.hpp"

namespace tenon::gl {

/// Multisampled colour, depth and stencil.
class SceneTarget {
public:
    /// Costs nothing if the size is as before.
    [[nodiscard]] Result<> resize(PixelSize size);

    /// Binds it for drawing, and clears depth and stencil.
    void begin() const;

    /// Averages the samples. The other two give the result.
    void resolve() const;
    void copy_to(GLuint framebuffer) const;
    [[nodiscard]] Image read() const;

private:
    std::optional<PixelSize> size_;
    Renderbuffer samples_;
    Renderbuffer depth_;
    Framebuffer multisampled_;

    // Samples resolve only into their own format, which a window's framebuffer need not have.
    Renderbuffer pixels_;
    Framebuffer resolved_;
};

/// Depth as the sun sees it, set up to be sampled by comparison.
class ShadowTarget {
public:
    ShadowTarget();

    /// Binds it for drawing, and clears it.
    void begin() const;
    [[nodiscard]] GLuint texture() const { return depth_; }

private:
    Texture depth_;
    Framebuffer framebuffer_;
};

}  // namespace tenon::gl
