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
        layout.field("Place", asset_,
                     {.tooltip = "A prefab or a model to place along the next spline, such as a fence."});
        if (asset_) {
            layout.field("Spacing", spacing_,
                         {.tooltip = "The metres from one copy to the next.", .minimum = 0.01});
        }
    }

    [[nodiscard]] std::string gesture_label() const override {
        return drawn_ ? "Add Point" : "Create Spline";
    }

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
        if (aim_) {
            drawn_.has<Spline>() ? extend(*aim_, pointer) : begin(*aim_);
        }
    }

    bool on_cancel() override { return bool{std::exchange(drawn_, {})}; }

    void on_overlay(ToolOverlay& overlay) override {
        if (!aim_) {
            return;
        }
        overlay.dot(*aim_, guide_color);
        if (const auto* spline = drawn_.read<Spline>(); spline != nullptr && !spline->points.empty()) {
            overlay.polyline({spline->transform().to_world_point(spline->points.back()), *aim_},
                             {.color = guide_color});
        }
    }

private:
    void begin(const Vec3& position) {
        drawn_ = create_root(editor(), "Spline");
        drawn_.transform().set_position(position);
        drawn_.add<Spline>()->points = {Vec3{0}};
        if (asset_) {
            auto* placer = drawn_.add<SplinePlacer>();
            placer->asset = asset_;
            placer->spacing = spacing_;
            // A fence or a wall is usually long along X.
            const Vec3 size = editor().asset_bounds(asset_).size();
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
            drawn_ = {};
        } else {
            spline.points.push_back(snapped(spline.transform().to_local_point(position), 0.001F));
        }
        spline.on_editor_changed("points");
    }

    PrefabRef asset_;
    float spacing_ = 2;
    Entity drawn_;
    std::optional<Vec3> aim_;
};
TENON_EDITOR_TOOL(SplineTool);

}  // namespace
}  // namespace tenon::level_tools
