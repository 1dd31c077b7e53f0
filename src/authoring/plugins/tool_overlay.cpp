#include "authoring/plugins/tool_overlay.hpp"

#include "authoring/scene_view/placement.hpp"
#include "world/generated_geometry.hpp"

#include <stdexcept>

namespace tenon {

void OverlayRecorder::polyline(std::span<const Vec3> positions, LineStyle style) {
    drawing_.guides.add_line(Mat4{1}, positions, style);
}

void OverlayRecorder::dot(const Vec3& position, Color tint) {
    drawing_.guides.dots.push_back({.position = position, .tint = tint});
}

void OverlayRecorder::label(const Vec3& position, std::string_view text) {
    drawing_.guides.labels.push_back({.position = position, .text = std::string{text}});
}

void OverlayRecorder::box(const Mat4& matrix, Color tint) {
    drawing_.guides.add_box(matrix, tint);
}

void OverlayRecorder::preview(const AssetRef& asset, const Mat4& matrix, Color tint) {
    if (std::exchange(last_asset_, asset) != asset) {
        last_meshes_ = meshes_of_asset(*workspace_, asset);
    }
    for (LooseMesh mesh : last_meshes_) {
        mesh.matrix = matrix * mesh.matrix;
        mesh.color = {mesh.color.r * tint.r, mesh.color.g * tint.g, mesh.color.b * tint.b,
                      mesh.color.a * tint.a};
        drawing_.previews.push_back(std::move(mesh));
    }
}

void OverlayRecorder::preview(const Geometry& geometry, const Mat4& matrix, Color tint) {
    const Result<std::shared_ptr<const Model>> model = model_from(geometry);
    if (!model) {
        throw std::invalid_argument{"invalid geometry: " + model.error().message};
    }
    if (!(*model)->parts.empty()) {
        drawing_.previews.push_back({.color = tint, .matrix = matrix, .model = *model});
    }
}

}  // namespace tenon
