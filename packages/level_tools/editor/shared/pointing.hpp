// What the package's tools have in common.
#pragma once

#include <tenon/editor_tool.hpp>

#include <array>

namespace tenon::level_tools {

inline constexpr Vec3 up{0, 1, 0};
inline constexpr Color guide_color{.r = 1, .g = 0.85F, .b = 0.3F};
inline constexpr Color erase_color{.r = 1, .g = 0.35F, .b = 0.3F};
inline constexpr Color ghost_color{.r = 0.75F, .g = 0.9F, .b = 1, .a = 0.7F};

/// Returns the mesh under the pointer, or else the ground at a height of 0.
[[nodiscard]] std::optional<PickedSurface> surface_under(const SceneEditor& editor,
                                                         const ToolPointer& pointer,
                                                         const std::function<bool(Entity)>& ignored = {});

/// Returns the grid's step, or a centimetre while Ctrl is held.
[[nodiscard]] inline float step_of(const ToolPointer& pointer) {
    return pointer.control ? 0.01F : pointer.grid_step;
}

/// Returns the index of the coordinate that is farthest from 0.
[[nodiscard]] int longest_axis(const Vec3& vector);

/// Creates a root entity in the active scene. If a root has that name, a number is appended.
[[nodiscard]] Entity create_root(const SceneEditor& editor, const std::string& name);

/// Adds a row with a button for each value of an enum, which are numbered from 0.
template <class Enum, std::size_t Count>
bool choose_mode(InspectorLayout& layout, const std::array<InspectorLayout::Choice, Count>& choices,
                 Enum& mode) {
    int chosen = std::to_underlying(mode);
    const bool changed = layout.choice({}, choices, chosen);
    mode = static_cast<Enum>(chosen);
    return changed;
}

}  // namespace tenon::level_tools
