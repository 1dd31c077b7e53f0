// Places copies of a prefab or a model along a Spline. It belongs to the package tenon.level_tools.
#pragma once

#include <tenon/inspector_layout.hpp>
#include <tenon/level_tools/placing.hpp>
#include <tenon/level_tools/spline.hpp>
#include <tenon/snapping.hpp>

namespace tenon::level_tools {

/// Marks a child that a SplinePlacer has made, and may move or delete.
class SplineCopy : public ComponentPlugin {};

/// It needs a Spline on the same entity. The copies are children, which are saved in the scene and follow
/// each edit of the spline.
class SplinePlacer : public ComponentPlugin, public SplineUser {
public:
    static constexpr std::size_t most_copies = 10'000;

    PrefabRef asset;    ///< A prefab or a model.
    float spacing = 2;  ///< Metres. It is stretched a little, so that the copies fill the spline evenly.
    bool follow_direction = true;  ///< Turns each copy's -Z along the spline.
    bool upright = true;           ///< Keeps the copies from tilting where the spline climbs.
    float rotation = 0;            ///< Turns each copy about its Y, in degrees.
    Vec3 offset{0};                ///< Metres, with X to the right of the spline.
    bool collision = true;         ///< Whether a model gets a mesh collider.

    TENON_ATTRIBUTES(asset, spacing, follow_direction, upright, rotation, offset, collision)
    static void describe(Description<SplinePlacer>& type);

    /// Adds, moves and deletes copies to match the attributes and the spline.
    void update_copies() {
        const std::size_t count = wanted_count();
        if (count > most_copies) {
            return;
        }
        std::vector<Entity> kept;
        for (const Entity& child : entity().children()) {
            const bool fits = kept.size() < count && is_same_asset(asset_of(child), asset);
            if (child.has<SplineCopy>()) {
                fits ? kept.push_back(child) : child.destroy();
            }
        }
        for (std::size_t index = 0; index < count; ++index) {
            Pose pose = pose_of_copy((static_cast<float>(index) + 0.5F) / static_cast<float>(count));
            const Entity copy =
                index < kept.size() ? kept[index] : spawn_asset(world(), asset, entity(), pose);
            if (!copy) {
                return;
            }
            pose.scale = copy.read_transform().scale();
            set_pose(copy, pose);
            copy.add<SplineCopy>();
            if (collision) {
                make_solid(copy, asset);
            } else if (!is_prefab_file(asset)) {
                copy.remove<Collider>();
            }
        }
    }

    /// A scene that was written outside the editor has no copies yet.
    void on_start() override {
        if (!reloading() && entity().entities_with<SplineCopy>().empty()) {
            update_copies();
        }
        if (!problem().empty()) {
            log_warning(problem());
        }
    }

    void on_editor_changed(std::string_view /*attribute*/) override { update_copies(); }
    void on_spline_edited() override { update_copies(); }

    void on_inspect(InspectorLayout& layout) override {
        if (!problem().empty()) {
            layout.warning(problem());
        }
        layout.other_attributes();
    }

private:
    [[nodiscard]] std::string problem() const {
        if (!entity().has<Spline>()) {
            return "A Spline Placer needs a Spline on the same entity.";
        }
        return wanted_count() > most_copies
                   ? concat("A Spline Placer makes at most ", most_copies, " copies. Increase the spacing.")
                   : "";
    }

    [[nodiscard]] std::size_t wanted_count() const {
        const auto* spline = entity().read<Spline>();
        if (spline == nullptr || !asset || !(spline->length() > 0)) {
            return 0;
        }
        const float count = std::round(spline->length() / std::fmax(spacing, 1e-6F));
        return static_cast<std::size_t>(std::clamp(count, 1.0F, 1e9F));
    }

    /// Each copy is in the middle of its share of the spline, so that fence pieces meet.
    [[nodiscard]] Pose pose_of_copy(float share) const {
        const Spline& spline = *entity().read<Spline>();
        const float distance = share * spline.length();
        const Vec3 direction = spline.direction_at(distance) * Vec3{1, upright ? 0 : 1, 1};
        const Quat along = look_rotation(direction);
        const Quat turn =
            follow_direction ? glm::conjugate(transform().world_rotation()) * along : Quat{1, 0, 0, 0};
        return {.position = snapped(
                    transform().to_local_point(spline.position_at(distance) + (along * offset)), 0.001F),
                .angles = snapped(to_euler_angles(turn * from_euler_angles({0, rotation, 0})), 0.01F)};
    }
};

}  // namespace tenon::level_tools
