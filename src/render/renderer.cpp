#include "render/renderer.hpp"

#include "base/profiling/profile_totals.hpp"
#include "base/stopwatch.hpp"
#include "render/frame/program_plan.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/passes/picture_renderer.hpp"
#include "world/live_world.hpp"

#include <tenon/profiling.hpp>

namespace tenon {

struct Renderer::Resources {
    gl::Programs programs;
    gl::GpuAssetCache assets;
    std::set<Quality> prepared;
};

Result<std::unique_ptr<Renderer>> Renderer::create() {
    return gl::check_driver().transform(
        [] { return std::unique_ptr<Renderer>{new Renderer{std::make_unique<Resources>()}}; });
}

Renderer::Renderer(std::unique_ptr<Resources> resources)
    : resources_(std::move(resources)), is_software_(gl::is_software_driver()) {}
Renderer::~Renderer() = default;

void Renderer::prepare(const ProgramPlan& plan, Quality wanted) {
    if (resources_->prepared.insert(quality_for(wanted)).second) {
        for (const auto& [text, variants] : plan.programs_for(quality_for(wanted))) {
            for (const ProgramVariant variant : variants) {
                resources_->programs.prepare(variant, text);
            }
        }
    }
}

void Renderer::set_starting_level(bool is_starting) {
    resources_->programs.build_exact_variants(is_starting && is_software_);
}

std::size_t Renderer::gpu_bytes_of(const std::shared_ptr<const Mesh>& mesh) const {
    return resources_->assets.bytes_of(mesh);
}

std::size_t Renderer::gpu_bytes_of(const std::shared_ptr<const Image>& image) const {
    return resources_->assets.bytes_of(image);
}

std::size_t Renderer::gpu_bytes_of(const HdrImage& panorama) const {
    return resources_->assets.bytes_of(panorama);
}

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
    const TimedZone zone{top_zone::rendering};
    Stopwatch watch;
    const Frame frame = [&] {
        const TimedZone collecting{"Collect meshes and lights"};
        return Frame{world, models, options};
    }();
    const double extracting = watch.lap();

    statistics_ = {};
    Result<const gl::Target*> picture = picture_->draw(frame, views, may_wait, statistics_);
    statistics_.drawing = watch.lap() - statistics_.preparing;
    statistics_.preparing += extracting;
    profile_counter("Draw calls", static_cast<double>(statistics_.draw_calls));
    profile_counter("Draw calls for shadows", static_cast<double>(statistics_.shadow_draw_calls));
    profile_counter("Meshes", static_cast<double>(statistics_.instances));
    profile_counter("Triangles", static_cast<double>(statistics_.triangles));
    profile_counter("Lights besides the sun", static_cast<double>(statistics_.lights));
    return picture;
}

}  // namespace tenon
