// Draws worlds with OpenGL 4.1 core. The editor, the player and screenshots all use this code.
//
// A Renderer holds the resources that a group of contexts shares, and a Viewport holds the resources of one
// context. Create, use and destroy each of them while such a context is current. This file includes no OpenGL
// header.
//
//     auto renderer = Renderer::create();
//     Viewport viewport{**renderer};
//     viewport.draw(world, models, game_view(world, models, size), framebuffer);
#pragma once

#include "assets/image.hpp"
#include "render/view/draw_options.hpp"
#include "render/view/view.hpp"

#include <memory>

namespace tenon {

class DrawList;

namespace gl {
class Passes;
}

class Renderer {
public:
    /// Fails if no context is current, or if its driver is too old.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

private:
    friend class Viewport;
    struct Resources;

    explicit Renderer(std::unique_ptr<Resources> resources);

    std::unique_ptr<Resources> resources_;
};

class Viewport {
public:
    /// The renderer must outlive the viewport.
    explicit Viewport(Renderer& renderer);
    ~Viewport();

    /// Fills `view.size` pixels of a framebuffer with the final sRGB image. Framebuffer 0 is the window. The
    /// framebuffer needs no depth buffer and must not be multisampled, because the viewport provides both.
    /// Afterwards the framebuffer is bound, and blending, culling and all tests are disabled. Fails if the
    /// driver cannot render an image of that size.
    [[nodiscard]] Result<> draw(const LiveWorld& world, ModelCache& models, const View& view,
                                unsigned framebuffer, const DrawOptions& options = {});

    /// Works like draw(), but returns the image in memory.
    [[nodiscard]] Result<Image> capture(const LiveWorld& world, ModelCache& models, const View& view,
                                        const DrawOptions& options = {});

    /// Returns the statistics of the latest frame.
    [[nodiscard]] const DrawStatistics& statistics() const { return statistics_; }

private:
    Result<> render(const LiveWorld& world, ModelCache& models, const View& view, DrawOptions options);

    std::unique_ptr<DrawList> list_;
    std::unique_ptr<gl::Passes> passes_;
    Quality automatic_quality_;
    DrawStatistics statistics_;
};

}  // namespace tenon
