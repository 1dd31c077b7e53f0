#include "render/renderer.hpp"

#include "base/stopwatch.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/passes.hpp"
#include "world/live_world.hpp"

namespace tenon {

struct Renderer::Resources {
    gl::Programs programs;
    gl::GpuAssetCache assets;
};

Result<std::unique_ptr<Renderer>> Renderer::create() {
    if (const Result<> checked = gl::check_driver(); !checked) {
        return std::unexpected{checked.error()};
    }
    auto resources = std::make_unique<Resources>();
    // Build one program now. The others are built when they are needed.
    std::ignore = resources->programs.get(gl::Shader::surface);
    return resources->programs.take_failure().transform(
        [&] { return std::unique_ptr<Renderer>{new Renderer{std::move(resources)}}; });
}

Renderer::Renderer(std::unique_ptr<Resources> resources) : resources_(std::move(resources)) {}
Renderer::~Renderer() = default;

Viewport::Viewport(Renderer& renderer)
    : list_(std::make_unique<DrawList>()),
      passes_(std::make_unique<gl::Passes>(renderer.resources_->programs, renderer.resources_->assets)),
      automatic_quality_(gl::is_software_driver() ? Quality::low : Quality::high) {}

Viewport::~Viewport() = default;

Result<> Viewport::draw(const LiveWorld& world, ModelCache& models, const View& view, unsigned framebuffer,
                        const DrawOptions& options) {
    return render(world, models, view, options).transform([&] { passes_->target().copy_to(framebuffer); });
}

Result<Image> Viewport::capture(const LiveWorld& world, ModelCache& models, const View& view,
                                const DrawOptions& options) {
    return render(world, models, view, options).transform([&] { return passes_->target().read(); });
}

Result<> Viewport::render(const LiveWorld& world, ModelCache& models, const View& view, DrawOptions options) {
    options.quality = options.quality == Quality::automatic ? automatic_quality_ : options.quality;
    Stopwatch watch;
    list_->build(world, models, view, options);
    std::vector<OverlayQuad> overlay;
    append_lines(LiveWorld::of(world).debug().lines(), view, overlay);
    overlay.append_range(options.overlay);
    options.overlay = overlay;
    statistics_ = list_->statistics();
    statistics_.preparing = watch.lap();
    Result<> drawn = passes_->draw(*list_, view, options);
    statistics_.drawing = watch.lap();
    return drawn;
}

}  // namespace tenon
