// Draws worlds with OpenGL 4.1 core. The editor, the player and screenshots all use this code.
//
// A Renderer holds the resources that a group of contexts shares, and a Viewport holds the resources of one
// context. Create, use and destroy each of them while such a context is current. This file includes no OpenGL
// header.
//
//     auto renderer = Renderer::create();
//     Viewport viewport{**renderer};
//     viewport.draw(world, models, game_views(world, models, size), framebuffer);
#pragma once

#include "assets/image.hpp"
#include "render/view/cameras.hpp"
#include "render/view/draw_options.hpp"

#include <memory>

namespace tenon {

namespace gl {
class PictureRenderer;
class Target;
}  // namespace gl

class ProgramPlan;
struct Mesh;

class Renderer {
public:
    /// Fails if no context is current, or if its driver is too old.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    /// Returns the quality that is drawn with: `wanted`, unless that is Quality::automatic.
    [[nodiscard]] Quality quality_for(Quality wanted) const {
        return wanted != Quality::automatic ? wanted : is_software_ ? Quality::low : Quality::high;
    }

    /// Compiles the plan's programs for that quality, unless that has been done.
    void prepare(const ProgramPlan& plan, Quality wanted);

    /// Says whether the next pictures are the first of a level, when a pause goes unnoticed. A software
    /// driver then compiles exactly what they need, because the prepared programs would halve its frame rate.
    void set_starting_level(bool is_starting);

    // Each of these returns 0 for an asset that has not been drawn.
    [[nodiscard]] std::size_t gpu_bytes_of(const std::shared_ptr<const Mesh>& mesh) const;
    [[nodiscard]] std::size_t gpu_bytes_of(const std::shared_ptr<const Image>& image) const;
    [[nodiscard]] std::size_t gpu_bytes_of(const HdrImage& panorama) const;

private:
    friend class Viewport;
    struct Resources;

    explicit Renderer(std::unique_ptr<Resources> resources);

    std::unique_ptr<Resources> resources_;
    bool is_software_;
};

class Viewport {
public:
    /// The renderer must outlive the viewport.
    explicit Viewport(Renderer& renderer);
    ~Viewport();

    /// Fills `views.size` pixels of a framebuffer with the final sRGB image. Framebuffer 0 is the window. The
    /// framebuffer needs no depth buffer and must not be multisampled, because the viewport provides both.
    /// Afterwards the framebuffer is bound, and blending, culling and all tests are disabled. Fails if the
    /// driver cannot render an image of that size.
    [[nodiscard]] Result<> draw(const LiveWorld& world, ModelCache& models, const ViewList& views,
                                unsigned framebuffer, const DrawOptions& options = {});

    /// Works like draw(), but returns the image in memory, and leaves no work for a later frame.
    [[nodiscard]] Result<Image> capture(const LiveWorld& world, ModelCache& models, const ViewList& views,
                                        const DrawOptions& options = {});

    /// Returns the statistics of the latest frame.
    [[nodiscard]] const DrawStatistics& statistics() const { return statistics_; }

private:
    Result<const gl::Target*> render(const LiveWorld& world, ModelCache& models, const ViewList& views,
                                     DrawOptions options, bool may_wait);

    const Renderer* renderer_;
    std::unique_ptr<gl::PictureRenderer> picture_;
    DrawStatistics statistics_;
};

}  // namespace tenon
