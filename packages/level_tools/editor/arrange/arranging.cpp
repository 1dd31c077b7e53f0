#include "arrange/arranging.hpp"

#include <tenon/level_tools/placing.hpp>
#include <tenon/level_tools/shapes.hpp>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_set>

namespace tenon::level_tools {
namespace {

/// An entity with no mesh counts as a point.
Bounds extent_of(const SceneEditor& editor, Entity entity) {
    const Bounds bounds = editor.bounds(entity);
    const Vec3 position = entity.read_transform().world_position();
    return bounds.empty() ? Bounds{position, position} : bounds;
}

/// Keeps the numbers that do not change exactly as they are, and rounds the others.
void set_world_matrix(Entity entity, const Mat4& matrix) {
    const Transform& transform = entity.read_transform();
    const Pose old{transform.position(), transform.euler_angles(), transform.scale()};
    const Mat4 from_world = invert(entity.parent().read_transform().world_matrix()).value_or(Mat4{1});
    const Pose exact = to_pose(from_world * matrix, old);
    set_pose(entity, {snapped_change(exact.position, old.position, 1e-4F),
                      snapped_change(exact.angles, old.angles, 1e-3F),
                      snapped_change(exact.scale, old.scale, 1e-4F)});
}

void shift(Entity entity, int axis, float distance) {
    set_world_matrix(entity, glm::translate(Mat4{1}, glm::mat3{1}[axis] * distance) *
                                 entity.read_transform().world_matrix());
}

/// Splits "Crate (3)" into "Crate" and 3. A name without a number has 0.
std::pair<std::string, int> stem_and_number(const std::string& name) {
    const std::size_t open = name.rfind(" (");
    int number = 0;
    if (open == std::string::npos ||
        std::string_view{std::from_chars(&name[open + 2], std::to_address(name.end()), number).ptr} != ")") {
        return {name, 0};
    }
    return {name.substr(0, open), number};
}

/// Returns the sibling that the entity was copied from, given how many of its name were copied together.
Entity original_of(Entity entity, std::ptrdiff_t copied_together) {
    const auto [stem, number] = stem_and_number(entity.name());
    std::multimap<int, Entity, std::greater<>> earlier;
    for (const Entity& sibling : entity.parent() ? entity.parent().children() : entity.scene().roots()) {
        if (const auto [its_stem, its_number] = stem_and_number(sibling.name());
            its_stem == stem && its_number < number) {
            earlier.emplace(its_number, sibling);
        }
    }
    return std::ssize(earlier) >= copied_together ? std::next(earlier.begin(), copied_together - 1)->second
                                                  : Entity{};
}

/// Deletes the shapes below the entity, and keeps their other descendants where they are.
void remove_shapes_below(Entity top) {
    for (const Entity& shape : top.entities_with<Shape>()) {
        if (shape != top) {
            for (const Entity& child : shape.children()) {
                child.set_parent(top);
            }
            shape.destroy();
        }
    }
}

}  // namespace

std::vector<Entity> selected_tops(const SceneEditor& editor) {
    std::vector<Entity> tops = editor.selection();
    const std::unordered_set<Entity> selected{std::from_range, tops};
    std::erase_if(tops, [&](const Entity& entity) {
        Entity above = entity.parent();
        while (above && !selected.contains(above)) {
            above = above.parent();
        }
        return bool{above};
    });
    return tops;
}

void align(SceneEditor& editor, int axis, float share) {
    const std::vector<Entity> tops = selected_tops(editor);
    const auto level_of = [&](Entity entity) {
        const Bounds bounds = extent_of(editor, entity);
        return std::lerp(bounds.min[axis], bounds.max[axis], share);
    };
    for (const Entity& entity : tops) {
        shift(entity, axis, level_of(tops.back()) - level_of(entity));
    }
}

void distribute(SceneEditor& editor, int axis) {
    std::vector<std::pair<Entity, Bounds>> row;
    float widths = 0;
    for (const Entity& entity : selected_tops(editor)) {
        widths += row.emplace_back(entity, extent_of(editor, entity)).second.size()[axis];
    }
    if (row.size() < 3) {
        editor.log_warning("select at least three entities to distribute");
        return;
    }
    std::ranges::stable_sort(row, {}, [axis](const auto& each) { return each.second.center()[axis]; });
    float next = row.front().second.min[axis];
    const float gap = (row.back().second.max[axis] - next - widths) / static_cast<float>(row.size() - 1);
    for (const auto& [entity, bounds] : row) {
        shift(entity, axis, next - bounds.min[axis]);
        next += bounds.size()[axis] + gap;
    }
}

void make_array(SceneEditor& editor, const ArraySettings& settings) {
    std::vector<Entity> last = selected_tops(editor);
    if (last.empty()) {
        return;
    }
    const Vec3 pivot = last.back().read_transform().world_position();
    const Mat4 step = glm::translate(
        glm::rotate(glm::translate(Mat4{1}, pivot + settings.offset), glm::radians(settings.turn), {0, 1, 0}),
        -pivot);
    std::vector<Entity> all = last;
    for (int left = std::min(settings.copies, ArraySettings::most_copies); left > 0 && !last.empty();
         --left) {
        last = editor.duplicate(last);
        for (const Entity& copy : last) {
            set_world_matrix(copy, step * copy.read_transform().world_matrix());
        }
        all.append_range(last);
    }
    editor.select(all);
}

void repeat_duplicate(SceneEditor& editor) {
    const std::vector<Entity> tops = selected_tops(editor);
    if (tops.empty()) {
        return;
    }
    const Entity model = tops.back();
    const Entity original =
        original_of(model, std::ranges::count_if(tops, [&](const Entity& each) {
                        return each.parent() == model.parent() &&
                               stem_and_number(each.name()).first == stem_and_number(model.name()).first;
                    }));
    Bounds bounds;
    for (const Entity& entity : tops) {
        bounds.add(extent_of(editor, entity));
    }
    const std::optional<Mat4> back =
        original ? invert(original.read_transform().world_matrix()) : std::nullopt;
    const Mat4 step = back ? model.read_transform().world_matrix() * *back
                           : glm::translate(Mat4{1}, {bounds.size().x > 0 ? bounds.size().x : 1, 0, 0});
    const std::vector<Entity> copies = editor.duplicate(tops);
    for (const Entity& copy : copies) {
        set_world_matrix(copy, step * copy.read_transform().world_matrix());
    }
    editor.select(copies);
}

void replace_selection(SceneEditor& editor, const AssetRef& asset) {
    std::vector<Entity> replaced;
    for (const Entity& entity : selected_tops(editor)) {
        const bool was_solid = !entity.entities_with<Collider>().empty();
        remove_shapes_below(entity);
        replaced.push_back(editor.replace(entity, asset));
        if (was_solid) {
            make_solid(replaced.back(), asset);
        }
    }
    editor.select(replaced);
}

}  // namespace tenon::level_tools
