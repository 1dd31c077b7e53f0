#include "drawing/sprites.hpp"

#include <tenon/effects/sprite.hpp>

#include <map>
#include <tuple>

namespace tenon::effects {
namespace {

struct SpriteBatch {
    QuadDraw draw;
    std::vector<Quad> quads;
};

/// Returns the proportions of one frame.
float aspect_of(const QuadDraw& draw) {
    const Image* image = draw.style.texture    ? draw.style.texture.get()
                         : draw.style.material ? draw.style.material->base_color_map.image.get()
                                               : nullptr;
    const Vec2 frame = image != nullptr ? Vec2(image->width, image->height) / Vec2{draw.sheet} : Vec2{1};
    return frame.x / frame.y;
}

/// Returns the sprite as a quad in world space.
Quad quad_of(const Sprite& sprite, const QuadDraw& draw, double time) {
    const Mat4 matrix = sprite.entity().read_transform().world_matrix();
    const Vec3 right{matrix[0]};
    const Vec3 up{matrix[1]};
    const Vec2 flips{sprite.flip_x ? -1 : 1, sprite.flip_y ? -1 : 1};
    Quad quad{.position = matrix[3],
              .phase = (static_cast<float>(sprite.frame_at(time)) + 0.5F) /
                       static_cast<float>(sprite.sheet_frames()),
              .direction = glm::cross(right, up),
              .size = Vec2{aspect_of(draw) * glm::length(right), glm::length(up)} * flips * sprite.height,
              .color = to_pixel(sprite.color)};
    if (sprite.facing == Facing::fixed && quad.direction != Vec3{0}) {
        const Vec3 normal = glm::normalize(quad.direction);
        const Vec3 level = glm::cross(Vec3{0, 1, 0}, normal);
        const Vec3 unturned = glm::dot(level, level) > 1e-10F ? glm::normalize(level) : Vec3{1, 0, 0};
        quad.rotation = glm::degrees(
            std::atan2(glm::dot(right, glm::cross(normal, unturned)), glm::dot(right, unturned)));
    }
    return quad;
}

void submit(SpriteBatch batch, SceneCanvas& canvas) {
    batch.draw.quads = std::make_shared<const std::vector<Quad>>(std::move(batch.quads));
    canvas.draw(std::move(batch.draw));
}

}  // namespace

void draw_sprites(const World& world, Looks& looks, SceneCanvas& canvas) {
    using Key =
        std::tuple<const Material*, const Image*, int, int, float, float, float, Facing, RenderLayer, bool>;
    std::map<Key, std::size_t> indices;
    std::vector<SpriteBatch> batches;
    world.each<const Sprite>([&](Entity /*entity*/, const Sprite& sprite) {
        QuadDraw draw{.facing = quad_facing(sprite.facing),
                      .pivot = sprite.pivot,
                      .sheet = glm::clamp(sprite.sheet, 1, 4096),
                      .frames = static_cast<float>(sprite.sheet_frames()),
                      .style = looks.style_of(sprite)};
        draw.style.color = {};
        draw.style.cast_shadows = sprite.cast_shadows;
        const Quad quad = quad_of(sprite, draw, canvas.time());
        if (sprite.animated_frames() > 1 && sprite.frames_per_second > 0 && sprite.looping) {
            canvas.keep_animating();
        }

        // In edit mode each sprite is drawn alone, so that it can be hidden.
        const bool can_share = world.playing() && !sprite.material && sprite.blend != EffectBlend::alpha &&
                               sprite.shader_parameters.empty() &&
                               std::isfinite(sprite.pivot.x + sprite.pivot.y + sprite.brightness);
        if (!can_share) {
            submit({std::move(draw), {quad}}, canvas);
            return;
        }
        const Key key{draw.style.material.get(),
                      draw.style.texture.get(),
                      draw.sheet.x,
                      draw.sheet.y,
                      sprite.pivot.x,
                      sprite.pivot.y,
                      sprite.brightness,
                      sprite.facing,
                      sprite.render_layer,
                      sprite.cast_shadows};
        const auto [entry, is_new] = indices.try_emplace(key, batches.size());
        if (is_new) {
            draw.style.entity = {};
            batches.push_back({.draw = std::move(draw)});
        }
        batches[entry->second].quads.push_back(quad);
    });
    for (SpriteBatch& batch : batches) {
        submit(std::move(batch), canvas);
    }
}

}  // namespace tenon::effects
