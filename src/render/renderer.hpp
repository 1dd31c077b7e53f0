// Draws worlds with OpenGL 4.1 core, the same for the editor, the player and screenshots.
//
// A Renderer holds what a group of sharing contexts has in common, and a Viewport what one context owns.
// Make, use and destroy each with such a context current. Nothing here includes an OpenGL header.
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
    /// The renderer must outlive it.
    explicit Viewport(Renderer& renderer);
    ~Viewport();

    /// Fills `view.size` pixels of a framebuffer with finished sRGB colour; 0 is the window's. It needs no
    /// depth buffer, and must not be multisampled: the viewport sees to both. Afterwards it is bound, and
    /// blending, culling and all tests are off. Fails if the driver cannot make a picture of that size.
    [[nodiscard]] Result<> draw(const LiveWorld& world, ModelCache& models, const View& view,
                                unsigned framebuffer, const DrawOptions& options = {});

    /// As draw, into memory.
    [[nodiscard]] Result<Image> capture(const LiveWorld& world, ModelCache& models, const View& view,
                                        const DrawOptions& options = {});

    /// Of the latest picture.
    [[nodiscard]] const DrawStatistics& statistics() const { return statistics_; }

private:
    Result<> render(const LiveWorld& world, ModelCache& models, const View& view, DrawOptions options);

    std::unique_ptr<DrawList> list_;
    std::unique_ptr<gl::Passes> passes_;
    Quality automatic_quality_;
    DrawStatistics statistics_;
};

}  // namespace tenon
