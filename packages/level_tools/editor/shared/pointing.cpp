#include "shared/pointing.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <unordered_set>

namespace tenon::level_tools {

std::optional<PickedSurface> surface_under(const SceneEditor& editor, const ToolPointer& pointer,
                                           const std::function<bool(Entity)>& ignored) {
    return editor.pick(pointer.ray, ignored).or_else([&] {
        return pointer.on_plane(Vec3{0}, up).transform([](const Vec3& point) {
            return PickedSurface{.point = {point.x, 0, point.z}};
        });
    });
}

int longest_axis(const Vec3& vector) {
    return std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(vector[axis]); });
}

Entity create_root(const SceneEditor& editor, const std::string& name) {
    std::unordered_set<std::string> taken;
    std::vector<Entity> siblings = editor.active_scene().roots();
    if (siblings.size() == 1) {  // In a prefab, the new entity goes under the root.
        siblings.append_range(siblings.front().children());
    }
    for (const Entity& sibling : siblings) {
        taken.insert(sibling.name());
    }
    std::string unused = name;
    for (int number = 1; taken.contains(unused); ++number) {
        unused = concat(name, " (", number, ')');
    }
    return editor.active_scene().create(unused);
}

}  // namespace tenon::level_tools
