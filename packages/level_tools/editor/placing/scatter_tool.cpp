// The brush that scatters prefabs and models over surfaces.
//
// The ground is divided into squares that each have room for one item, at a random spot. So the density is
// even, and painting a place again adds nothing.
#include "shared/pointing.hpp"

#include <tenon/content.hpp>
#include <tenon/level_tools/placing.hpp>
#include <tenon/level_tools/scatter_group.hpp>

#include <algorithm>
#include <map>
#include <numbers>

namespace tenon::level_tools {
namespace {

bool is_scattered(Entity entity) {
    while (entity && !entity.parent().has<ScatterGroup>()) {
        entity = entity.parent();
    }
    return bool{entity};
}

class ScatterTool final : public EditorToolPlugin {
public:
    TENON_ATTRIBUTES(assets_, radius_, density_, max_slope_, random_turn_, follow_slope_, scale_, collision_)

    ToolInfo info() override {
        const auto resize = [this](float factor) {
            radius_ = snapped(std::clamp(radius_ * factor, 0.1F, 100.0F), 0.01F);
        };
        return {.title = "Scatter",
                .icon = "spray-can-sparkles",
                .shortcut = "K",
                .tooltip = "Drag over surfaces. Hold Shift to erase.",
                .keys = {{"[", "Smaller brush", [resize] { resize(0.8F); }},
                         {"]", "Larger brush", [resize] { resize(1.25F); }}}};
    }

    void on_inspect(InspectorLayout& layout) override {
        layout.field("Assets", assets_,
                     {.tooltip = "Each item is one of these prefabs or models, at random."});
        if (layout.button("Use Selected Assets")) {
            use_selected_assets();
        }
        layout.field("Radius", radius_, {.tooltip = "Metres.", .minimum = 0.1, .maximum = 100});
        layout.field("Density", density_, {.tooltip = "Items per square metre.", .minimum = 0.001});
        layout.field("Max Slope", max_slope_,
                     {.tooltip = "Steeper ground gets nothing.", .minimum = 0, .maximum = 90});
        layout.field(
            "Turn", random_turn_,
            {.tooltip = "The range of each item's random turn, in degrees.", .minimum = 0, .maximum = 360});
        layout.field("Min Scale", scale_.x, {.minimum = 0.01});
        layout.field("Max Scale", scale_.y, {.minimum = 0.01});
        layout.field("Tilt", follow_slope_, {.tooltip = "Tilts each item with the ground."});
        layout.field("Collision", collision_,
                     {.tooltip = "Gives a model a mesh collider. A prefab has its own."});
    }

    void on_hover(const ToolPointer& pointer) override {
        aim_ = surface_under(editor(), pointer, &is_scattered);
        is_erasing_ = pointer.shift;
    }

    [[nodiscard]] std::string gesture_label() const override {
        return is_erasing_ ? "Erase Scattered Items" : "Scatter";
    }

    void on_press(const ToolPointer& pointer) override {
        std::erase_if(assets_, [](const PrefabRef& asset) { return !asset; });
        const float per_dab = density_ * std::numbers::pi_v<float> * radius_ * radius_;
        is_painting_ = pointer.shift || (!assets_.empty() && per_dab > 0 && per_dab <= most_per_dab);
        if (!is_painting_) {
            editor().log_warning(
                assets_.empty() ? "add a prefab or a model to the brush's Assets first"
                                : "the brush can hold at most 5,000 items; lower its radius or its density");
        }
        heights_.clear();
        for (const Entity& item : is_painting_ ? group().children() : std::vector<Entity>{}) {
            const Vec3 position = item.read_transform().world_position();
            heights_.emplace(square_at(position), position.y);
        }
        last_.reset();
        on_drag(pointer);
    }

    void on_drag(const ToolPointer& pointer) override {
        on_hover(pointer);
        if (!aim_ || !is_painting_) {
            return;
        }
        // A quick drag is filled in, so that it leaves no gaps.
        const Vec3 from = std::exchange(last_, aim_->point).value_or(aim_->point);
        const int dabs = static_cast<int>(
            std::clamp(std::ceil(2 * glm::distance(from, aim_->point) / radius_), 1.0F, 32.0F));
        for (int dab = 1; dab <= dabs; ++dab) {
            const Vec3 center =
                glm::mix(from, aim_->point, static_cast<float>(dab) / static_cast<float>(dabs));
            is_erasing_ ? erase_around(center) : scatter_around(center, !aim_->entity);
        }
    }

    void on_overlay(ToolOverlay& overlay) override {
        if (!aim_) {
            return;
        }
        const Quat turn = look_rotation(aim_->normal);
        std::vector<Vec3> ring;
        for (int index = 0; index < 48; ++index) {
            const float angle = glm::radians(7.5F * static_cast<float>(index));
            ring.push_back(aim_->point + (turn * Vec3{std::cos(angle), std::sin(angle), 0} * radius_));
        }
        overlay.polyline(ring, {.color = is_erasing_ ? erase_color : guide_color, .closed = true});
        overlay.dot(aim_->point, guide_color);
    }

private:
    using Square = std::pair<std::int64_t, std::int64_t>;

    static constexpr float most_per_dab = 5000;

    /// Also sets a density at which the widest of them has room.
    void use_selected_assets() {
        assets_.clear();
        float widest = 0.25F;
        for (const AssetRef& asset : editor().selected_assets()) {
            if (const Bounds bounds = editor().asset_bounds(asset); !bounds.empty()) {
                assets_.emplace_back(asset);
                widest = std::max({widest, bounds.size().x, bounds.size().z});
            }
        }
        density_ = std::max(snapped(0.25F / (widest * widest), 0.001F), 0.001F);
        radius_ = std::clamp(snapped(2 * widest, 0.1F), 2.0F, 100.0F);
    }

    [[nodiscard]] float spacing() const { return 1 / std::sqrt(std::fmax(density_, 1e-6F)); }

    [[nodiscard]] Square square_at(const Vec3& position) const {
        return {std::llround(position.x / spacing()), std::llround(position.z / spacing())};
    }

    /// Each set of assets has a group of its own, so that grass can be painted where rocks are.
    [[nodiscard]] std::string group_name() const {
        const std::string& path = assets_.empty() ? "" : assets_.front().path;
        const std::string file = path.substr(path.rfind('/') + 1);
        return concat("Scattered ", file.substr(0, file.find('.')));
    }

    [[nodiscard]] Entity group() const {
        Entity found;
        editor().world().each<const ScatterGroup>([&](Entity entity, const ScatterGroup& /*group*/) {
            found =
                entity.scene() == editor().active_scene() && entity.name() == group_name() ? entity : found;
        });
        return found;
    }

    void erase_around(const Vec3& center) const {
        for (const Entity& parent : editor().world().entities_with<ScatterGroup>()) {
            for (const Entity& item :
                 parent.active_in_hierarchy() ? parent.children() : std::vector<Entity>{}) {
                if (glm::distance(item.read_transform().world_position(), center) <= radius_) {
                    item.destroy();
                }
            }
        }
    }

    /// Returns the highest surface within the brush's reach. `is_on_ground` adds the ground at a height of 0.
    [[nodiscard]] std::optional<SurfaceHit> ground_at(const Vec3& spot, std::span<const Entity> meshes,
                                                      bool is_on_ground) const {
        const Ray ray{.origin = spot + (up * radius_), .direction = -up};
        std::optional<SurfaceHit> nearest;
        if (is_on_ground) {
            nearest = {.point = {spot.x, 0, spot.z}, .distance = ray.origin.y};
        }
        for (const Entity& entity : meshes) {
            const auto hit = editor().world().content().raycast(*entity.read<MeshRenderer>(), ray);
            nearest = hit && hit->distance < (nearest ? nearest->distance : 2 * radius_) ? hit : nearest;
        }
        return nearest;
    }

    [[nodiscard]] bool is_taken(const Square& square, float height) const {
        const auto [first, end] = heights_.equal_range(square);
        return std::any_of(
            first, end, [&](const auto& item) { return std::abs(item.second - height) < spacing() + 0.5F; });
    }

    void scatter_around(const Vec3& center, bool is_on_ground) {
        std::vector<Entity> meshes = editor().meshes_in({center - radius_, center + radius_});
        std::erase_if(meshes, &is_scattered);
        const auto seed = static_cast<std::uint64_t>(std::ranges::fold_left(
            group_name(), std::uint64_t{0},
            [](std::uint64_t sum, unsigned char letter) { return (sum * 131) + letter; }));
        const auto [first_x, first_z] = square_at(center - radius_);
        const auto [last_x, last_z] = square_at(center + radius_);
        std::vector<AssetPlacement> items;
        for (std::int64_t x = first_x; x <= last_x; ++x) {
            for (std::int64_t z = first_z; z <= last_z; ++z) {
                Random random{Random{seed + static_cast<std::uint64_t>(x)}() + static_cast<std::uint64_t>(z)};
                const Vec3 spot{(static_cast<float>(x) + random.range(-0.45F, 0.45F)) * spacing(), center.y,
                                (static_cast<float>(z) + random.range(-0.45F, 0.45F)) * spacing()};
                const auto ground = glm::distance(spot, center) <= radius_ && !is_taken({x, z}, center.y)
                                        ? ground_at(spot, meshes, is_on_ground)
                                        : std::nullopt;
                if (ground && ground->normal.y >= std::cos(glm::radians(max_slope_)) - 1e-4F &&
                    !is_taken({x, z}, ground->point.y)) {
                    heights_.emplace(Square{x, z}, ground->point.y);
                    items.push_back(item_on(*ground, random));
                }
            }
        }
        place(items);
    }

    /// Its pose is in world space.
    [[nodiscard]] AssetPlacement item_on(const SurfaceHit& ground, Random& random) const {
        const Quat turn = from_euler_angles({0, random.range(-0.5F, 0.5F) * random_turn_, 0});
        const auto index = static_cast<std::size_t>(random.integer(0, static_cast<int>(assets_.size()) - 1));
        return {.asset = assets_[index],
                .pose = {.position = ground.point,
                         .angles = to_euler_angles(follow_slope_ ? Quat{up, ground.normal} * turn : turn),
                         .scale = Vec3{random.range(scale_.x, scale_.y)}}};
    }

    void place(std::vector<AssetPlacement>& items) const {
        if (items.empty()) {
            return;
        }
        Entity parent = group();
        if (!parent) {
            parent = editor().active_scene().create(group_name());
            parent.add<ScatterGroup>();
        }
        for (AssetPlacement& item : items) {
            const Pose local = rebase(item.pose, Mat4{1}, parent.read_transform().world_matrix());
            item.pose = {snapped(local.position, 0.001F), snapped(local.angles, 0.1F),
                         snapped(local.scale, 0.01F)};
            item.parent = parent;
        }
        const std::vector<Entity> placed = editor().place(items);
        for (std::size_t index = 0; collision_ && index < placed.size(); ++index) {
            make_solid(placed[index], items[index].asset);
        }
    }

    std::vector<PrefabRef> assets_;
    float radius_ = 2;
    float density_ = 0.5F;
    float max_slope_ = 35;
    float random_turn_ = 360;
    bool follow_slope_ = false;
    Vec2 scale_{0.8F, 1.2F};
    bool collision_ = false;

    std::optional<PickedSurface> aim_;
    bool is_erasing_ = false;
    bool is_painting_ = false;
    std::optional<Vec3> last_;
    std::multimap<Square, float> heights_;  // Those of the group's items.
};
TENON_EDITOR_TOOL(ScatterTool);

}  // namespace
}  // namespace tenon::level_tools
