// The commands that align, distribute, repeat and replace the selection.
#pragma once

#include <tenon/scene_editor.hpp>

namespace tenon::level_tools {

/// Returns the selected entities that have no selected ancestor, in the order of selection.
[[nodiscard]] std::vector<Entity> selected_tops(const SceneEditor& editor);

/// Lines the others up with the last selected entity, along an axis of the world. `share` is 0 for their low
/// sides, 0.5 for their middles and 1 for their high sides.
void align(SceneEditor& editor, int axis, float share);

/// Makes the gaps between the entities equal along an axis of the world. The outer two stay where they are.
void distribute(SceneEditor& editor, int axis);

struct ArraySettings {
    static constexpr int most_copies = 1000;

    int copies = 3;
    Vec3 offset{2, 0, 0};  ///< From each copy to the next, in the world's axes.
    float turn = 0;        ///< Degrees about Y. It turns the offset too, so the copies can make a ring.

    TENON_ATTRIBUTES(copies, offset, turn)
};

void make_array(SceneEditor& editor, const ArraySettings& settings);

/// Duplicates the selection, and moves each copy as its original was moved from the copy before it, which is
/// known by the number in its name. With no such copy, it moves them by their width.
void repeat_duplicate(SceneEditor& editor);

/// Replaces each entity. The greybox shapes below it are deleted, and its other children stay.
void replace_selection(SceneEditor& editor, const AssetRef& asset);

}  // namespace tenon::level_tools
