#include "render/renderer.hpp"

#include "base/stopwatch.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/passes/picture_renderer.hpp"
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
    std::ignore = resources->programs.get(ProgramKind::surface);
    return resources->programs.take_failure().transform(
        [&] { return std::unique_ptr<Renderer>{new Renderer{std::move(resources)}}; });
}

Renderer::Renderer(std::unique_ptr<Resources> resources)
    : resources_(std::move(resources)),
      automatic_quality_(gl::is_software_driver() ? Quality::low : Quality::high) {}
Renderer::~Renderer() = default;

Viewport::Viewport(Renderer& renderer)
    : renderer_(&renderer), picture_(std::make_unique<gl::PictureRenderer>(renderer.resources_->programs,
                                                                           renderer.resources_->assets)) {}

Viewport::~Viewport() = default;

Result<> Viewport::draw(const LiveWorld& world, ModelCache& models, const ViewList& views,
                        unsigned framebuffer, const DrawOptions& options) {
    return render(world, models, views, options, true).transform([&](const gl::Target* picture) {
        picture->copy_to(framebuffer);
    });
}

Result<Image> Viewport::capture(const LiveWorld& world, ModelCache& models, const ViewList& views,
                                const DrawOptions& options) {
    return render(world, models, views, options, false).transform(&gl::Target::read);
}

Result<const gl::Target*> Viewport::render(const LiveWorld& world, ModelCache& models, const ViewList& views,
                                           DrawOptions options, bool may_wait) {
    options.quality = renderer_->quality_for(options.quality);
    Stopwatch watch;
    const Frame frame{world, models, options};
    const double extracting = watch.lap();

    statistics_ = {};
    Result<const gl::Target*> picture = picture_->draw(frame, views, may_wait, statistics_);
    statistics_.drawing = watch.lap() - statistics_.preparing;
    statistics_.preparing += extracting;
    return picture;
}

}  // namespace tenon
