// The tool that draws greybox shapes: first the footprint, and then the height.
#include "greybox/shape_draft.hpp"
#include "shared/pointing.hpp"

#include <tenon/level_tools/shapes.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::level_tools {
namespace {

const std::array<InspectorLayout::Choice, 7>& shape_choices() {
    static const std::array<InspectorLayout::Choice, 7> choices{
        {{"Block"}, {"Room"}, {"Ramp"}, {"Stairs"}, {"Arch"}, {"Cylinder"}, {"Outline"}}};
    return choices;
}

class GreyboxTool final : public EditorToolPlugin {
public:
    TENON_ATTRIBUTES(shape_)

    ToolInfo info() override {
        return {.title = "Greybox",
                .icon = "cubes-stacked",
                .shortcut = "B",
                .tooltip = "Drag a footprint, move up, and click. Ctrl turns snapping off.",
                .keys = {{"Return", "Close the outline", [this] { begin_height(); }}}};
    }

    void on_inspect(InspectorLayout& layout) override {
        if (choose_mode(layout, shape_choices(), shape_)) {
            on_cancel();
        }
        if (shape_ == DraftShape::outline) {
            layout.note("Click each corner, and then the first one again.");
        } else if (shape_ == DraftShape::ramp || shape_ == DraftShape::stairs) {
            layout.note("It rises the way that you drag.");
        }
    }

    [[nodiscard]] std::string gesture_label() const override {
        return concat("Create ", shape_choices().at(std::to_underlying(shape_)).label);
    }

    [[nodiscard]] bool shows_handles() const override { return phase_ == Phase::idle; }

    void on_hover(const ToolPointer& pointer) override {
        if (phase_ == Phase::height) {
            const float height = pointer.along(draft_.corners.back(), up).value_or(draft_.height);
            draft_.height = snapped(height, step_of(pointer));
        } else if (phase_ == Phase::idle) {
            aim_ = corner_near(pointer).or_else([&] { return start_under(pointer); });
        } else if (const std::optional<Vec3> point = pointer.on_plane(draft_.corners.front(), up)) {
            draft_.corners.back() = snapped(*point, step_of(pointer));
            draft_.corners.back().y = draft_.corners.front().y;
        }
    }

    void on_drag(const ToolPointer& pointer) override { on_hover(pointer); }

    void on_press(const ToolPointer& pointer) override {
        on_hover(pointer);
        if (phase_ == Phase::idle && aim_) {
            draft_ = {.shape = shape_, .corners = {*aim_, *aim_}};
            phase_ = Phase::footprint;
        }
    }

    void on_release(const ToolPointer& pointer) override {
        if (phase_ == Phase::height) {
            draft_.height = draft_.height != 0 ? draft_.height : shape_ == DraftShape::room ? 3 : 1;
            editor().select({draft_.create(editor())});
            on_cancel();
        } else if (phase_ == Phase::footprint && shape_ == DraftShape::outline) {
            add_corner(pointer);
        } else if (phase_ == Phase::footprint && draft_.has_area()) {
            phase_ = Phase::height;
        } else {  // A click selects, so that the user can drag the faces of another shape.
            on_cancel();
            editor().select({editor().pick(pointer.ray).value_or(PickedSurface{}).entity});
        }
    }

    bool on_cancel() override {
        aim_.reset();
        return std::exchange(phase_, Phase::idle) != Phase::idle;
    }

    void on_overlay(ToolOverlay& overlay) override {
        if (phase_ != Phase::idle) {
            draft_.draw(overlay);
            overlay.dot(draft_.corners.front(), guide_color);
        } else if (aim_) {
            overlay.dot(*aim_, guide_color);
            if (aim_->y != 0) {
                overlay.label(*aim_ + up,
                              concat(metres_text(std::abs(aim_->y)), aim_->y > 0 ? " up" : " down"));
            }
        }
    }

private:
    enum class Phase : std::uint8_t { idle, footprint, height };

    /// Returns a visible top corner of a shape near the pointer. The top of a wall is too thin to aim at.
    [[nodiscard]] std::optional<Vec3> corner_near(const ToolPointer& pointer) const {
        float nearest = pointer.control ? 0 : 12;  // In pixels.
        std::optional<Vec3> found;
        editor().world().each<const SizedShape>([&](Entity entity, const SizedShape& shape) {
            for (const Vec3& side : {Vec3{-1, 1, -1}, {-1, 1, 1}, {1, 1, -1}, {1, 1, 1}}) {
                const Vec3 corner = entity.read_transform().to_world_point(side * shape.size / 2.0F);
                const Vec2 pixel = pointer.view.to_screen(corner).value_or(Vec2{-1e6F});
                if (const float gap = glm::distance(pixel, pointer.pixel);
                    gap < nearest && is_in_sight(corner, entity, pointer)) {
                    nearest = gap;
                    found = snapped(corner, 0.001F);
                }
            }
        });
        return found;
    }

    /// The corner of a round or hidden shape is not, since nothing is drawn there.
    [[nodiscard]] bool is_in_sight(const Vec3& corner, Entity shape, const ToolPointer& pointer) const {
        const Vec3 inside =
            corner + (glm::normalize(shape.read_transform().world_position() - corner) * 0.02F);
        const auto surface = editor().pick({pointer.ray.origin, glm::normalize(inside - pointer.ray.origin)});
        return surface && glm::distance(surface->point, corner) < 0.3F;
    }

    /// A shape stands on the surface under the pointer. On a wall, it starts at a height on the grid.
    [[nodiscard]] std::optional<Vec3> start_under(const ToolPointer& pointer) const {
        return surface_under(editor(), pointer).transform([&](const PickedSurface& surface) {
            Vec3 point = snapped(surface.point, step_of(pointer));
            point.y = longest_axis(surface.normal) == 1 ? snapped(surface.point.y, 0.001F) : point.y;
            return point;
        });
    }

    /// The outline's last corner follows the pointer.
    void add_corner(const ToolPointer& pointer) {
        constexpr float reach = 8;  // In pixels.
        std::vector<Vec3>& corners = draft_.corners;
        const Vec2 first = pointer.view.to_screen(corners.front()).value_or(Vec2{-1e6F});
        if (corners.back() == corners.front() || glm::distance(first, pointer.pixel) < reach) {
            begin_height();
        } else if (corners.back() != corners[corners.size() - 2]) {
            corners.push_back(corners.back());
        }
    }

    void begin_height() {
        if (phase_ == Phase::footprint && draft_.corners.size() > 3) {
            draft_.corners.pop_back();
            std::ranges::rotate(draft_.corners,
                                draft_.corners.begin() + 1);  // The height is measured at the last.
            phase_ = Phase::height;
        }
    }

    DraftShape shape_ = DraftShape::block;
    Phase phase_ = Phase::idle;
    ShapeDraft draft_;
    std::optional<Vec3> aim_;
};
TENON_EDITOR_TOOL(GreyboxTool);

}  // namespace
}  // namespace tenon::level_tools
