// The tool that cuts doors, windows and stairwells into blocks.
#include "shared/pointing.hpp"

#include <tenon/level_tools/shapes.hpp>
#include <tenon/text.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace tenon::level_tools {
namespace {

enum class OpeningKind : std::uint8_t { door, window };

/// Returns the side of the block that an axis points through, on the half where `point` is.
BlockSide side_at(int axis, const Vec3& point) {
    return static_cast<BlockSide>((2 * axis) + (point[axis] < 0 ? 1 : 0));
}

class OpeningTool final : public EditorToolPlugin {
public:
    TENON_ATTRIBUTES(kind_, door_size_, window_size_)

    ToolInfo info() override {
        return {.title = "Opening",
                .icon = "door-open",
                .shortcut = "O",
                .tooltip = "Click a block for this size, or drag any rectangle, such as a stairwell."};
    }

    void on_inspect(InspectorLayout& layout) override {
        choose_mode(layout, std::array<InspectorLayout::Choice, 2>{{{"Door"}, {"Window"}}}, kind_);
        layout.field("Size", kind_ == OpeningKind::door ? door_size_ : window_size_, {.minimum = 0.1});
    }

    [[nodiscard]] std::string gesture_label() const override { return "Cut Opening"; }

    void on_hover(const ToolPointer& pointer) override {
        const PickedSurface surface = editor().pick(pointer.ray).value_or(PickedSurface{});
        target_ = surface.entity.has<Block>() ? surface.entity : Entity{};
        if (target_) {
            const Transform& transform = target_.read_transform();
            surface_ = surface;
            from_ = to_ = on_grid(surface.point, pointer);
            side_ = side_at(longest_axis(transform.to_local_direction(surface.normal)),
                            transform.to_local_point(surface.point));
        }
    }

    void on_press(const ToolPointer& pointer) override { on_hover(pointer); }

    void on_drag(const ToolPointer& pointer) override {
        if (const auto point = pointer.on_plane(surface_.point, surface_.normal); point && target_) {
            to_ = on_grid(*point, pointer);
        }
    }

    void on_release(const ToolPointer& /*pointer*/) override {
        if (!target_.has<Block>()) {
            return;
        }
        const Opening opening = planned();
        const Mat4 box = matrix_of(opening);
        cut(target_, opening);

        // A door between two rooms goes through both of their walls.
        const Bounds cube{.min = Vec3{-0.5F}, .max = Vec3{0.5F}};
        const Bounds region = cube.transformed(box);
        for (const Entity& other : editor().meshes_in({region.min - contact, region.max + contact})) {
            if (const auto* room = other.read<Block>(); room != nullptr && room->hollow && other != target_) {
                cut_neighbor(*room, invert(other.read_transform().world_matrix()).value_or(Mat4{0}) * box,
                             opening.axis());
            }
        }
        editor().select({std::exchange(target_, {})});
    }

    void on_deactivate() override { target_ = {}; }

    void on_overlay(ToolOverlay& overlay) override {
        if (target_.has<Block>()) {
            const Opening opening = planned();
            const Mat4 box = matrix_of(opening);
            overlay.box(box, guide_color);
            const int axis = opening.axis();
            overlay.label(box[3], concat(metres_text(opening.size[axis == 0 ? 2 : 0]), " × ",
                                         metres_text(opening.size[axis == 1 ? 2 : 1])));
        }
    }

private:
    static constexpr float contact = 0.02F;  // Walls that are this close are touching.

    /// Returns the point in the block's space, on the grid that its material shows.
    [[nodiscard]] Vec3 on_grid(const Vec3& point, const ToolPointer& pointer) const {
        const Vec3 half = target_.has<Block>() ? target_.read<Block>()->size / 2.0F : Vec3{0};
        return snapped(target_.read_transform().to_local_point(point) + half, step_of(pointer)) - half;
    }

    [[nodiscard]] Opening planned() const {
        const Block& block = *target_.read<Block>();
        Opening opening{.side = side_};
        const int axis = opening.axis();
        const float inset = block.hollow ? block.thickness : 0;
        const Vec3 high = (block.size / 2.0F) - Vec3{inset, block.ceiling ? inset : 0, inset};
        const Vec3 low = Vec3{inset, block.floor ? inset : 0, inset} - (block.size / 2.0F);

        Bounds box{glm::min(from_, to_), glm::max(from_, to_)};
        if (box.size()[(axis + 1) % 3] < 0.001F || box.size()[(axis + 2) % 3] < 0.001F) {
            const Vec2 wanted = kind_ == OpeningKind::door ? door_size_ : window_size_;
            const Vec3 size = axis == 1 ? Vec3{wanted.x, 0, wanted.y} : Vec3{wanted.x, wanted.y, wanted.x};
            box.min = glm::max(glm::min(from_ - (size / 2.0F), high - size), low);
            box.min.y = kind_ == OpeningKind::door ? low.y : box.min.y;
            box.max = box.min + size;
        }
        box = {glm::clamp(box.min, low, high), glm::clamp(box.max, low, high)};
        opening.center = snapped(box.center(), 1e-4F);
        opening.size = snapped(box.size(), 1e-4F);
        block.seat(opening);
        return opening;
    }

    [[nodiscard]] Mat4 matrix_of(const Opening& opening) const {
        return glm::scale(glm::translate(target_.read_transform().world_matrix(), opening.center),
                          opening.size);
    }

    /// `box` is the opening in the room's space, and `through` is the axis of `box` that points through a
    /// wall.
    void cut_neighbor(const Block& room, const Mat4& box, int through) const {
        const Bounds local = Bounds{.min = Vec3{-0.5F}, .max = Vec3{0.5F}}.transformed(box);
        const int axis = longest_axis(box[through]);
        const Opening opening{.side = side_at(axis, local.center()),
                              .center = snapped(local.center(), 1e-4F),
                              .size = snapped(local.size(), 1e-4F)};
        const float wall = (room.size[axis] - room.thickness) / 2;
        const bool touches = std::abs(std::abs(opening.center[axis]) - wall) <
                             ((opening.size[axis] + room.thickness) / 2) + contact;
        const bool is_parallel = std::abs(glm::normalize(Vec3{box[through]})[axis]) > 0.999F;
        const bool has_that_side = axis != 1 || (opening.side == BlockSide::top ? room.ceiling : room.floor);
        glm::bvec3 overlaps =
            glm::lessThan(glm::abs(opening.center), ((room.size + opening.size) / 2.0F) - contact);
        overlaps[axis] = true;
        if (touches && is_parallel && has_that_side && glm::all(overlaps)) {
            cut(room.entity(), opening);
        }
    }

    void cut(Entity entity, Opening opening) const {
        Block& block = *entity.get<Block>();
        if (block.openings.size() >= Block::most_openings) {
            editor().log_error(concat(quote(entity.name()), " already has ", Block::most_openings,
                                      " openings, which is the most; divide it into several blocks"));
            return;
        }
        block.seat(opening);
        block.openings.push_back(opening);
        block.rebuild();
    }

    OpeningKind kind_ = OpeningKind::door;
    Vec2 door_size_{1.5F, 2.3F};
    Vec2 window_size_{1.5F, 1};

    Entity target_;
    PickedSurface surface_;
    BlockSide side_ = BlockSide::back;
    Vec3 from_{0};  // These two are in the target's space.
    Vec3 to_{0};
};
TENON_EDITOR_TOOL(OpeningTool);

}  // namespace
}  // namespace tenon::level_tools
