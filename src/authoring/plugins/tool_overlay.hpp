// Records what a tool's on_overlay draws, as plain data in world space.
#pragma once

#include "authoring/plugins/representation.hpp"
#include "render/view/loose_mesh.hpp"

#include <tenon/editor_tool.hpp>

namespace tenon {

class Workspace;

struct ToolDrawing {
    Representation guides;
    std::vector<LooseMesh> previews;
};

class OverlayRecorder final : public ToolOverlay {
public:
    explicit OverlayRecorder(Workspace& workspace) : workspace_(&workspace) {}

    [[nodiscard]] ToolDrawing finish() { return std::move(drawing_); }

    void polyline(std::span<const Vec3> positions, LineStyle style) override;
    void dot(const Vec3& position, Color tint) override;
    void label(const Vec3& position, std::string_view text) override;
    void box(const Mat4& matrix, Color tint) override;
    void preview(const AssetRef& asset, const Mat4& matrix, Color tint) override;
    void preview(const Geometry& geometry, const Mat4& matrix, Color tint) override;

private:
    Workspace* workspace_;
    ToolDrawing drawing_;

    // A tool often previews one asset many times.
    AssetRef last_asset_;
    std::vector<LooseMesh> last_meshes_;
};

}  // namespace tenon
