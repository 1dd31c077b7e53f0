// The tool that draws a spline, one click for each point.
#include "shared/pointing.hpp"

#include <tenon/level_tools/spline.hpp>
#include <tenon/level_tools/spline_placer.hpp>

namespace tenon::level_tools {
namespace {

class SplineTool final : public EditorToolPlugin {
public:
    TENON_ATTRIBUTES(asset_, spacing_)

    ToolInfo info() override {
        return {.title = "Spline",
                .icon = "bezier-curve",
                .shortcut = "P",
                .tooltip = "Click each point. Click the first one again to close the spline.",
                .keys = {{"Return", "Finish the spline", [this] { on_cancel(); }}}};
    }

    void on_inspect(InspectorLayout& layout) override {
        if (layout.field(
                "Place", asset_,
                {.tooltip = "A prefab or a model to place along the next spline, such as a fence."})) {
            const Vec3 size = asset_size();
            spacing_ = snapped(std::max({size.x, size.z, 0.1F}), 0.01F);
        }
        if (asset_) {
            layout.field("Spacing", spacing_,
                         {.tooltip = "The metres from one copy to the next.", .minimum = 0.01});
        }
    }

    [[nodiscard]] std::string gesture_label() const override {
        return drawn_ ? "Add Point" : "Create Spline";
    }

    [[nodiscard]] bool shows_handles() const override { return !first_; }

    void on_hover(const ToolPointer& pointer) override {
        const auto is_own_copy = [this](Entity entity) {
            while (entity && entity != drawn_) {
                entity = entity.parent();
            }
            return bool{entity};
        };
        aim_ = surface_under(editor(), pointer, is_own_copy).transform([&](const PickedSurface& surface) {
            Vec3 point = snapped(surface.point, pointer.snapping ? pointer.grid_step : 0.01F);
            point.y = snapped(surface.point.y, 0.01F);
            return point;
        });
    }

    void on_press(const ToolPointer& pointer) override {
        on_hover(pointer);
        if (!aim_ || (aim_ == first_ && !drawn_)) {
            return;
        }
        if (!first_) {
            first_ = aim_;  // The entity is made at the second point, so that a stray click leaves nothing.
            return;
        }
        if (!drawn_.has<Spline>()) {
            begin(*first_);
        }
        extend(*aim_, pointer);
    }

    bool on_cancel() override {
        drawn_ = {};
        return std::exchange(first_, {}).has_value();
    }

    void on_overlay(ToolOverlay& overlay) override {
        if (!aim_) {
            return;
        }
        overlay.dot(*aim_, guide_color);
        if (first_) {
            const auto* spline = drawn_.read<Spline>();
            overlay.dot(*first_, guide_color);
            overlay.polyline({spline != nullptr ? spline->position_at(spline->length()) : *first_, *aim_},
                             {.color = guide_color});
        }
    }

private:
    [[nodiscard]] Vec3 asset_size() const {
        const Bounds bounds = asset_ ? editor().asset_bounds(asset_) : Bounds{};
        return bounds.empty() ? Vec3{2} : bounds.size();
    }

    void begin(const Vec3& position) {
        drawn_ = create_root(editor(), "Spline");
        drawn_.transform().set_position(position);
        drawn_.add<Spline>()->points = {Vec3{0}};
        if (asset_) {
            auto* placer = drawn_.add<SplinePlacer>();
            placer->asset = asset_;
            placer->spacing = spacing_;
            // A fence or a wall is usually long along X.
            const Vec3 size = asset_size();
            placer->rotation = size.x > 1.5F * size.z ? 90 : 0;
        }
        editor().select({drawn_});
    }

    void extend(const Vec3& position, const ToolPointer& pointer) {
        constexpr float reach = 8;  // In pixels.
        Spline& spline = *drawn_.get<Spline>();
        const Vec2 first = pointer.view.to_screen(spline.position_at(0)).value_or(Vec2{-1e6F});
        if (spline.points.size() > 2 && glm::distance(first, pointer.pixel) < reach) {
            spline.closed = true;
            on_cancel();
        } else {
            spline.points.push_back(snapped(spline.transform().to_local_point(position), 0.001F));
        }
        spline.on_editor_changed("points");
    }

    PrefabRef asset_;
    float spacing_ = 2;
    std::optional<Vec3> first_;  // Set while a spline is being drawn.
    Entity drawn_;
    std::optional<Vec3> aim_;
};
TENON_EDITOR_TOOL(SplineTool);

}  // namespace
}  // namespace tenon::level_tools
