#include "render/gl/passes/picture_renderer.hpp"

#include "assets/models/model_cache.hpp"
#include "base/stopwatch.hpp"
#include "render/gl/draw_state.hpp"
#include "world/live_world.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::gl {

Result<const Target*> PictureRenderer::draw(const Frame& frame, const ViewList& views, bool may_wait,
                                            DrawStatistics& statistics) {
    frame_ = &frame;
    statistics_ = &statistics;
    views_drawn_ = 0;
    restore_defaults();
    assets_->collect();
    programs_->collect();
    timer_.collect();

    const Result<const Target*> picture = capture_probes(views.views.front().view.position(), may_wait)
                                              .and_then([&] { return draw_textures(views); })
                                              .and_then([&] { return draw_views(views); });
    if (picture) {
        (*picture)->begin();
        draw_overlay(views);
    }
    restore_defaults();
    while (view_targets_.size() > views_drawn_) {
        view_targets_.pop_back();
    }

    statistics.is_animated |= frame.scene->submitted().is_animated();
    statistics.is_unfinished |= frame.scene->submitted().is_unfinished();
    for (const Diagnostic& problem : programs_->take_shader_problems()) {
        frame.world->log().report(problem);
    }
    return programs_->take_failure().and_then([&] { return picture; });
}

Result<> PictureRenderer::capture_probes(const Vec3& camera, bool may_wait) {
    if (frame_->options->shading != Shading::shaded) {
        return {};
    }
    for (const std::size_t slot : probes_.update(*frame_, camera, may_wait)) {
        const TimedPass pass{timer_, "Reflection probes"};
        std::array<HdrImage, cube_faces> faces;
        for (auto&& [face, view] : std::views::zip(faces, probe_views(probes_.probe_in(slot)))) {
            if (Result<> resized = probe_face_.resize(view.size, false); !resized) {
                return resized;
            }
            draw_scene(list_,
                       {.view = view,
                        .purpose = ViewSettings::Purpose::probe,
                        .layers = scenery_layers(*frame_->world)},
                       probe_face_);
            face = probe_face_.read();
        }
        const SkyLight light = probe_light(probes_.probe_in(slot), faces);
        probes_.set_irradiance(slot, light.irradiance);
        probe_textures_.store(slot, light);
        ++statistics_->probes_captured;
    }
    statistics_->is_unfinished |= probes_.is_waiting();
    return {};
}

Result<> PictureRenderer::draw_textures(const ViewList& views) {
    std::vector<std::shared_ptr<const Image>> drawn;
    for (const Camera* camera : texture_cameras(*frame_->world)) {
        const std::shared_ptr<const Image> image = frame_->models->texture(camera->render_texture);
        if (!image || frame_->models->is_placeholder(*image) || !is_seen(*image, views)) {
            continue;
        }
        const TimedPass pass{timer_, "Render textures"};
        const Result<const Target*> picture =
            draw_view(view_of(*camera, picture_size_of(*camera, views.size)), ViewSettings::Purpose::texture);
        if (!picture) {
            return std::unexpected{picture.error()};
        }
        textures_.store(drawn.emplace_back(image), **picture);
    }
    textures_.keep_only(drawn);
    return {};
}

bool PictureRenderer::is_seen(const Image& image, const ViewList& views) const {
    const auto has_it = [&](const auto& entry) { return entry.second.get() == &image; };
    const auto is_read_by = [&](const ResolvedEffect& effect) {
        return uses_image(*effect.material, image) || std::ranges::any_of(effect.textures, has_it);
    };
    return frame_->objects().groups.uses(image) ||
           std::ranges::any_of(frame_->options->overlay,
                               [&](const auto& quad) { return quad.image.get() == &image; }) ||
           std::ranges::any_of(views.views, [&](const CameraView& view) {
               return std::ranges::any_of(frame_->post_effects(view.post_effects), is_read_by);
           });
}

Result<const Target*> PictureRenderer::draw_views(const ViewList& views) {
    if (views.views.size() == 1 && views.views.front().view.size == views.size) {
        return draw_view(views.views.front(), ViewSettings::Purpose::main);
    }
    if (!composed_.resize(views.size)) {
        return fail(concat("cannot render an image of ", views.size.width, " by ", views.size.height,
                           " pixels; choose a smaller size"));
    }
    composed_.begin();
    constexpr std::array<float, 4> black{0, 0, 0, 1};
    glClearBufferfv(GL_COLOR, 0, black.data());
    for (const CameraView& view : views.views) {
        const Result<const Target*> part = draw_view(view, ViewSettings::Purpose::main);
        if (!part) {
            return part;
        }
        (*part)->copy_to(composed_.framebuffer(),
                         {view.corner.x, views.size.height - view.corner.y - view.view.size.height});
    }
    return &composed_;
}

Result<const Target*> PictureRenderer::draw_view(const CameraView& camera, ViewSettings::Purpose purpose) {
    if (views_drawn_ == view_targets_.size()) {
        view_targets_.emplace_back(*programs_, textures_);
    }
    auto& [scene, post_processor] = view_targets_[views_drawn_++];
    const PostSettings& post = frame_->atmosphere.post;
    if (const Result<> resized = scene.resize(camera.view.size, post.anti_aliasing == AntiAliasing::msaa);
        !resized) {
        return std::unexpected{resized.error()};
    }
    const std::vector<ResolvedEffect> effects = frame_->post_effects(camera.post_effects);
    for (const ResolvedEffect& effect : effects) {
        statistics_->is_animated |= effect.material->shader->reads_time;
    }

    draw_scene(list_, {.view = camera.view, .purpose = purpose, .layers = camera.layers}, scene);
    std::optional<TimedPass> pass{std::in_place, timer_,
                                  post.ambient_occlusion > 0 ? "Ambient occlusion" : "Post-processing"};
    const SceneCopy* depth = post_processor.read_depth(scene, post, effects, camera.view);
    pass.reset();
    for (const auto& [view, layer] : camera.overlays) {
        draw_scene(overlay_list_, {view, ViewSettings::Purpose::overlay, mask_of(layer), camera.layers},
                   scene);
        if (depth != nullptr) {
            passes_.draw_overlay_depth(overlay_list_, camera.view, *depth);
        }
    }
    if (!camera.overlays.empty()) {
        passes_.use(*frame_, list_, {});
    }
    pass.emplace(timer_, "Post-processing");
    post_processor.run(scene, post, effects);
    if (!list_.outlined.empty()) {
        passes_.draw_outlines(list_.outlined, camera.view, frame_->options->outline_width);
    }
    restore_defaults();
    return &post_processor.target();
}

void PictureRenderer::draw_scene(DrawList& list, const ViewSettings& settings, const SceneTarget& target) {
    const bool is_probe = settings.purpose == ViewSettings::Purpose::probe;
    Stopwatch watch;
    {
        const TimedZone zone{"Culling and batching"};
        list.build(*frame_, settings, point_shadows_);
    }
    if (!is_probe) {
        list.count(*statistics_);
    }
    statistics_->preparing += watch.lap();

    bind(Unit::probe_reflections, probe_textures_.texture(), GL_TEXTURE_2D_ARRAY);
    passes_.draw(*frame_, list, probes_.probes_in(settings.view, is_probe), point_shadows_.capacity(),
                 target);
}

void PictureRenderer::draw_overlay(const ViewList& views) {
    const TimedPass pass{timer_, "Overlay"};
    std::vector<OverlayQuad> quads;
    for (const CameraView& view : views.views) {
        const std::size_t first = quads.size();
        append_lines(LiveWorld::of(*frame_->world).debug().lines(), view.view, quads);
        for (OverlayQuad& line : std::span{quads}.subspan(first)) {
            line.center += Vec2{view.corner};
        }
    }
    quads.append_range(frame_->options->overlay);
    overlay_.draw(quads, views.size, *programs_, textures_);
}

}  // namespace tenon::gl
