#include "render/renderer.hpp"

#include "render/gl/driver.hpp"
#include "render/gl/passes.hpp"

namespace tenon {

struct Renderer::Resources {
    gl::Programs programs;
    gl::AssetStore assets;
};

Result<std::unique_ptr<Renderer>> Renderer::create() {
    if (const Result<> checked = gl::check_driver(); !checked) {
        return std::unexpected{checked.error()};
    }
    auto resources = std::make_unique<Resources>();
    return resources->programs.build().transform(
        [&] { return std::unique_ptr<Renderer>{new Renderer{std::move(resources)}}; });
}

Renderer::Renderer(std::unique_ptr<Resources> resources) : resources_(std::move(resources)) {}
Renderer::~Renderer() = default;

Viewport::Viewport(Renderer& renderer)
    : passes_(std::make_unique<gl::Passes>(renderer.resources_->programs, renderer.resources_->assets)) {}

Viewport::~Viewport() = default;

Result<> Viewport::draw(const LiveWorld& world, ModelCache& models, const View& view, unsigned framebuffer,
                        const DrawOptions& options) {
    return render(world, models, view, options).transform([&] { passes_->target().copy_to(framebuffer); });
}

Result<Image> Viewport::capture(const LiveWorld& world, ModelCache& models, const View& view,
                                const DrawOptions& options) {
    return render(world, models, view, options).transform([&] { return passes_->target().read(); });
}

Result<> Viewport::render(const LiveWorld& world, ModelCache& models, const View& view,
                          const DrawOptions& options) {
    const DrawList list = build_draw_list(world, models, view, options);
    statistics_ = list.statistics();
    return passes_->draw(list, view, options);
}

}  // namespace tenon
