// The system tenon.effects, which runs and draws the package's components.
#include "drawing/ribbons.hpp"
#include "drawing/sprites.hpp"
#include "particles/emitter_runs.hpp"

#include <tenon/content.hpp>
#include <tenon/effects/decal.hpp>
#include <tenon/effects/reflection_probe.hpp>
#include <tenon/effects/trail.hpp>
#include <tenon/effects/world_text.hpp>
#include <tenon/registration.hpp>
#include <tenon/system.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace tenon::effects {
namespace {

class EffectsSystem final : public SystemPlugin {
public:
    static void describe(Description<EffectsSystem>& type) {
        type.system_name("tenon.effects").display_name("Effects").draws_in_previews();
    }

    void on_end_frame(float /*seconds*/) override {
        world().each<Trail>([](Entity /*entity*/, Trail& trail) { trail.follow_entity(); });
        particles_.simulate(world());
    }

    void on_render(SceneCanvas& canvas) override {
        particles_.draw(world(), looks_, canvas);
        draw_sprites(world(), looks_, canvas);
        draw_trails(world(), looks_, canvas);
        draw_lines(world(), looks_, canvas);
        world().each<const Decal>(
            [&](Entity /*entity*/, const Decal& decal) { canvas.draw(draw_of(decal)); });
        world().each<const WorldText>(
            [&](Entity /*entity*/, const WorldText& text) { canvas.draw(draw_of(text)); });
        world().each<const ReflectionProbe>(
            [&](Entity /*entity*/, const ReflectionProbe& probe) { canvas.add_probe(volume_of(probe)); });
    }

    void on_statistics(std::vector<StatisticsLine>& lines) const override {
        lines.push_back({"Particles", std::to_string(particles_.particle_count())});
    }

private:
    MeshDraw draw_of(const Decal& decal) {
        const float least_facing = std::cos(glm::radians(std::clamp(decal.max_angle, 0.0F, 180.0F)));
        return {.model = world().content().model(MeshRef{.primitive = Primitive::cube}),
                .matrix = glm::scale(decal.entity().read_transform().world_matrix(), decal.size),
                .style = {.material = looks_.decal_material(),
                          .color = decal.color,
                          .parameters = {{"image", decal.texture},
                                         {"glow", decal.glow},
                                         {"least_facing", least_facing},
                                         {"roughness", decal.roughness}},
                          .layer = decal.render_layer,
                          .entity = decal.entity()}};
    }

    TextDraw draw_of(const WorldText& text) {
        return {.text = text.text,
                .font = text.font,
                .size = text.font_size,
                .wrap_width = text.wrap_width,
                .alignment = text.alignment,
                .matrix = text.entity().read_transform().world_matrix(),
                .facing = quad_facing(text.facing),
                .style = {.material = text.on_top ? looks_.on_top_material()
                                                  : looks_.flat_material(EffectBlend::alpha, text.lit),
                          .color = text.color,
                          .layer = text.render_layer,
                          .entity = text.entity()}};
    }

    [[nodiscard]] ProbeVolume volume_of(const ReflectionProbe& probe) const {
        const Transform& transform = probe.entity().read_transform();
        const Mat4 matrix = transform.world_matrix();
        const Vec3 scale{glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])};
        return {.entity = probe.entity(),
                .center = transform.world_position(),
                .rotation = transform.world_rotation(),
                .size = probe.size * scale,
                .capture_point = transform.to_world_point(probe.capture_offset),
                .blend_distance = probe.blend_distance,
                .intensity = probe.intensity,
                .box_projection = probe.box_projection,
                .revision = probe.refreshes(),
                .follows_changes = !world().playing() || probe.update == ReflectionProbe::Update::on_change};
    }

    Looks looks_;
    EmitterRuns particles_;
};
TENON_SYSTEM(EffectsSystem);

}  // namespace
}  // namespace tenon::effects
