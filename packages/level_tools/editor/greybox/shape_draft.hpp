// A greybox shape that is being drawn, and has no entity yet.
#pragma once

#include <tenon/editor_tool.hpp>

namespace tenon::level_tools {

enum class DraftShape : std::uint8_t { block, room, ramp, stairs, arch, cylinder, outline };

struct ShapeDraft {
    DraftShape shape = DraftShape::block;

    /// Two opposite corners of the footprint, in the order of the drag, or all corners of an outline. They
    /// are in world space, at one height.
    std::vector<Vec3> corners;

    float height = 0;  ///< It is negative for a shape that hangs below its footprint.

    [[nodiscard]] bool has_area() const;

    /// Draws the footprint and its lengths, and the shape if it has a height.
    void draw(ToolOverlay& overlay) const;

    [[nodiscard]] Entity create(const SceneEditor& editor) const;
};

}  // namespace tenon::level_tools
