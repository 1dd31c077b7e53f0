#include "render/scene/submitted_draws.hpp"

#include "assets/models/model_cache.hpp"
#include "render/scene/mesh_tracker.hpp"
#include "render/text/overlay_painter.hpp"
#include "world/drawn_mesh.hpp"

#include <tenon/pose.hpp>

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace tenon {
namespace {

/// A square of 1 m in the XY plane, whose own material is that of quads with none.
const std::shared_ptr<const Model>& quad_model() {
    static const std::shared_ptr<const Model> model = [] {
        Mesh mesh{.indices = {0, 1, 2, 2, 1, 3}};
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
            mesh.vertices.push_back(
                {.position = {corner - 0.5F, 0}, .normal = {0, 0, 1}, .uv = {corner.x, 1 - corner.y}});
        }
        Model made;
        made.add({.mesh = std::make_shared<const Mesh>(std::move(mesh)),
                  .material = {.alpha_mode = AlphaMode::blend, .unlit = true}});
        return std::make_shared<const Model>(std::move(made));
    }();
    return model;
}

/// Sets the draw's bounds and radius from its quads.
void measure_quads(QuadDraw& draw) {
    draw.radius = 0;
    for (const Quad& quad : *draw.quads) {
        if (is_finite(quad.position)) {
            draw.bounds.add(quad.position);
            draw.radius = std::max(draw.radius, glm::length(quad.size) +
                                                    (std::abs(draw.stretch) * glm::length(quad.direction)));
        }
    }
}

/// Returns the box of a draw in world space.
Bounds world_bounds_of(const QuadDraw& draw) {
    float growth = draw.size_over_phase.keys.empty() ? 1 : 0;
    for (const CurveKey& key : draw.size_over_phase.keys) {
        growth = std::max(growth, std::abs(key.value));
    }
    const Bounds& shape = draw.model->bounds;
    const float extent = glm::length(glm::max(-shape.min, shape.max)) + glm::length(draw.pivot - 0.5F);
    const float reach = draw.radius * std::max(growth, 1.0F) * extent * largest_scale(draw.matrix);
    const Bounds centers = draw.bounds.transformed(draw.matrix);
    return {.min = centers.min - reach, .max = centers.max + reach};
}

std::vector<Quad> ribbon_through(std::span<const Vec3> points, float width, bool is_closed) {
    const std::size_t count = points.size();
    std::vector<Quad> ribbon;
    float length = 0;
    for (std::size_t index = 0; index < count + (is_closed ? 1 : 0); ++index) {
        const Vec3& point = points[index % count];
        const Vec3& before = is_closed || index > 0 ? points[(index + count - 1) % count] : point;
        const Vec3& after = is_closed || index + 1 < count ? points[(index + 1) % count] : point;
        const auto heading = [](const Vec3& step) { return step / std::max(glm::length(step), 1e-12F); };
        const Vec3 direction = heading(point - before) + heading(after - point);
        length += index > 0 ? glm::distance(before, point) : 0;

        // At a corner the strip is widened, so that the segments keep their width.
        const bool is_corner = before != point && after != point;
        const float mitre = is_corner ? 2 / std::max(glm::length(direction), 1.0F) : 1;
        ribbon.push_back(
            {.position = point, .phase = length, .direction = direction, .size = Vec2{width * mitre}});
    }
    for (Quad& quad : ribbon) {
        quad.phase /= std::max(length, 1e-12F);
    }
    return ribbon;
}

}  // namespace

void SubmittedDraws::begin(ModelCache& models, double time, bool is_scene_view) {
    for (const ObjectId object : std::views::reverse(drawn_)) {
        objects_->remove(object);
    }
    drawn_.clear();
    quads_.clear();
    probes_.clear();
    if (has_drawn_text_) {
        texts_.begin();
    }
    models_ = &models;
    time_ = time;
    is_scene_view_ = is_scene_view;
    is_animated_ = false;
    is_unfinished_ = false;
}

void SubmittedDraws::add_mesh(const MeshDraw& mesh, const Vec2& tiling) {
    if (!mesh.model) {
        return;
    }
    const Model& model = *mesh.model;
    if (mesh.pose &&
        (mesh.pose->nodes.size() != model.nodes.size() || mesh.pose->weights.size() != model.morphs.size())) {
        throw std::invalid_argument{
            "cannot draw a model in a pose of another model; make the pose with Model::pose()"};
    }
    const bool needs_pose = model.has_skin() || !model.morphs.empty();
    const ModelPose* pose = mesh.pose ? mesh.pose.get() : needs_pose ? &model.rest : nullptr;
    add_object({.model = mesh.model,
                .mirrored = glm::determinant(glm::mat3{mesh.matrix}) < 0,
                .posed = pose != nullptr},
               mesh.style,
               {.matrix = mesh.matrix,
                .bounds = (pose != nullptr ? pose->bounds : model.bounds).transformed(mesh.matrix),
                .tiling = tiling,
                .pose = pose});
}

void SubmittedDraws::draw(const LooseMesh& mesh) {
    const std::shared_ptr<const Model> model = mesh.model ? mesh.model : models_->model(mesh.mesh);
    add_mesh({.model = model,
              .matrix = mesh.matrix,
              .style = {.material = mesh.material,
                        .texture = models_->texture(mesh.texture),
                        .color = mesh.color,
                        .cast_shadows = mesh.casts_shadow}},
             mesh.tiling);
}

void SubmittedDraws::draw(QuadDraw quads) {
    if (!quads.quads || quads.quads->size() < (quads.facing == QuadFacing::ribbon ? 2U : 1U)) {
        if (!keeps_empty_draws) {
            return;
        }
        quads.quads = std::make_shared<const std::vector<Quad>>(2);
    }
    QuadDraw& kept = quads_.emplace_back(std::move(quads));
    kept.model = kept.model && kept.facing != QuadFacing::ribbon ? kept.model : quad_model();
    kept.sheet = glm::clamp(kept.sheet, 1, 4096);
    kept.frames = kept.frames > 0 ? std::min(kept.frames, 1e6F) : 0;
    if (kept.bounds.empty()) {
        measure_quads(kept);
    }
    add_object({.model = kept.model}, kept.style,
               {.matrix = kept.matrix, .bounds = world_bounds_of(kept), .quads = &kept});
}

void SubmittedDraws::draw(const LineDraw& line) {
    if (line.points.size() >= 2) {
        draw(QuadDraw{.quads = std::make_shared<const std::vector<Quad>>(
                          ribbon_through(line.points, line.width, line.closed)),
                      .facing = QuadFacing::ribbon,
                      .size_over_phase = line.width_along,
                      .color_over_phase = line.color_along,
                      .style = line.style});
    }
}

void SubmittedDraws::draw(const TextDraw& text) {
    if (text.text.empty() || !(text.size > 0)) {
        return;
    }
    if (!std::exchange(has_drawn_text_, true)) {
        texts_.begin();
    }
    constexpr int font_pixels = 96;
    constexpr float widest = 4000;
    constexpr float tallest = 8000;
    const float metres_per_pixel = text.size / font_pixels;
    const Vec2 alignment =
        glm::clamp(is_finite({text.alignment, 0}) ? text.alignment : Vec2{0.5F}, 0.0F, 1.0F);
    const TextRun run{.text = text.text, .size = font_pixels};
    const std::shared_ptr<const TextBlock> block = texts_.lay_out(
        {.runs = {&run, 1},
         .font = &text.font,
         .wrap_width =
             text.wrap_width > 0 ? std::clamp(text.wrap_width / metres_per_pixel, 1.0F, widest) : widest,
         .alignment = alignment.x});
    for (const TextImage& letters : block->images({.size = {widest, tallest}})) {
        const Vec2 pixels = letters.rect.size;
        const Vec2 pivot = (block->size() * alignment - letters.rect.corner) / pixels;
        QuadDraw quad{
            .quads = std::make_shared<const std::vector<Quad>>(1, Quad{.size = pixels * metres_per_pixel}),
            .matrix = text.matrix,
            .facing = text.facing,
            .pivot = {pivot.x, 1 - pivot.y},
            .style = text.style};
        quad.style.texture = letters.image;
        draw(std::move(quad));
    }
}

void SubmittedDraws::add_probe(const ProbeVolume& probe) {
    if (is_finite(probe.center + probe.size + probe.capture_point) &&
        std::isfinite(probe.blend_distance + probe.intensity + glm::length(probe.rotation))) {
        probes_.push_back(probe);
    }
}

void SubmittedDraws::add_object(BatchKey key, const DrawStyle& style, ObjectSettings settings) {
    require_drawable(style.texture.get());
    for (const ModelPart& part : key.model->parts) {
        key.materials.push_back(style.material ? style.material.get() : &material_of(part, *models_));
    }
    const bool is_placeholder = std::ranges::any_of(key.materials, &Material::is_placeholder);
    key.own_material = style.material;
    key.texture = is_placeholder ? nullptr : style.texture;
    key.textures = textures_among(style.parameters, *models_);

    settings.tint = is_placeholder ? Color{} : style.color;
    settings.layer = style.layer;
    settings.casts_shadow = style.cast_shadows;
    settings.is_submitted = true;
    settings.parameters = &style.parameters;
    objects_->set(drawn_.emplace_back(objects_->add(style.entity)), objects_->groups.find(key), settings);
}

}  // namespace tenon
