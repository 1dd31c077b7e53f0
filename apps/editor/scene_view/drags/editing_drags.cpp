#include "editor/scene_view/drags/editing_drags.hpp"

#include "authoring/edits/field_type.hpp"
#include "authoring/scene_view/grip_drag.hpp"
#include "authoring/scene_view/snap_targets.hpp"
#include "authoring/scene_view/view_selection.hpp"
#include "editor/scene_view/shared/painting.hpp"

namespace tenon::editor {
namespace {

// In pixels. The thresholds allow for the small movement that happens during a click.
constexpr float box_threshold = 5;
constexpr float handle_threshold = 2;
constexpr float vertex_reach = 30;

SelectMode mode_of(const Pointer& pointer) {
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        return SelectMode::toggle;
    }
    return pointer.modifiers.testFlag(Qt::ShiftModifier) ? SelectMode::add : SelectMode::replace;
}

void click(SceneState& state, const Pointer& pointer) {
    state.choose_point({});
    const Entity entity = entity_at(state.workspace(), state.view(), pointer.pixel, state.unpickable());
    select_by_click(state.workspace(), entity, mode_of(pointer));
}

/// The selection changes only when the drag ends, so that other panels do not update while the box changes.
class Selecting final : public Drag {
public:
    Selecting(SceneState& state, const Pointer& pointer) : state_(&state), pressed_(pointer) {}

    void follow(const Pointer& pointer) override {
        if (box_ || glm::distance(pointer.pixel, pressed_.pixel) >= box_threshold) {
            Workspace& workspace = state_->workspace();
            box_ = {.from = pressed_.pixel, .to = pointer.pixel};
            chosen_ = combined(workspace.selection().entities(),
                               entities_in(workspace, state_->view(), *box_, state_->unpickable()),
                               mode_of(pointer));
        }
    }

    void finish() override {
        if (box_) {
            state_->workspace().selection().set(chosen_);
        } else {
            click(*state_, pressed_);
        }
    }

    void paint(QPainter& painter) const override {
        if (box_) {
            paint_box(painter, *box_);
        }
    }

    [[nodiscard]] const std::vector<Entity>* outlined() const override { return box_ ? &chosen_ : nullptr; }

private:
    SceneState* state_;
    Pointer pressed_;
    std::optional<ScreenBox> box_;
    std::vector<Entity> chosen_;
};

class HandleDrag final : public Drag {
public:
    HandleDrag(SceneState& state, const Gizmo& gizmo, Handle handle, const Pointer& pointer)
        : state_(&state), pressed_(pointer), pixel_(pointer.pixel),
          drag_(gizmo, state.view(), handle, pointer.pixel) {}

    void follow(const Pointer& pointer) override {
        if (!transforming_ && glm::distance(pointer.pixel, pressed_.pixel) < handle_threshold) {
            return;
        }
        if (!transforming_ && state_->point()) {
            transforming_.emplace(state_->workspace(), *state_->point());
        } else if (!transforming_) {
            transforming_.emplace(state_->workspace(), state_->tools());
        }
        pixel_ = pointer.pixel;
        if (const std::optional<Vec3> target = snap_target(pointer)) {
            drag_.move_to(*target);
        } else {
            drag_.follow(pixel_,
                         state_->tools().steps_in_force(pointer.modifiers.testFlag(Qt::ControlModifier)));
        }
        transforming_->apply(drag_);
    }

    /// The gizmo's centre handle covers what is behind it, so a click on it selects as if the gizmo were not
    /// there.
    void finish() override {
        if (!transforming_ && drag_.handle().kind == Handle::Kind::free && !pressed_.on_vertices &&
            !state_->point()) {
            click(*state_, pressed_);
        }
    }

    void cancel() override {
        if (transforming_) {
            transforming_->cancel();
        }
    }

    [[nodiscard]] bool has_gizmo() const override { return true; }

    void paint(QPainter& painter) const override {
        paint_dragged_gizmo(painter, drag_, state_->view());
        if (transforming_) {
            paint_caption(painter, drag_.caption(), pixel_, state_->view());
        }
    }

private:
    [[nodiscard]] std::optional<Vec3> snap_target(const Pointer& pointer) const {
        if (drag_.start().tool != Tool::move) {
            return std::nullopt;
        }
        Workspace& workspace = state_->workspace();
        const View view = state_->view();
        const EntityFilter moving = [this](Entity entity) { return transforming_->carries(entity); };
        const EntityFilter ignored = [&, hidden = state_->hidden()](Entity entity) {
            return moving(entity) || hidden(entity) || (state_->point() && state_->point()->entity == entity);
        };
        if (pointer.on_vertices) {
            return vertex_near(workspace, view, pointer.pixel, vertex_reach, ignored);
        }
        if (pointer.modifiers.testFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
            return resting_origin(workspace, moving, drag_.moved(drag_.start().origin),
                                  surface_at(workspace, state_->camera(), view.size, pointer.pixel, ignored));
        }
        return std::nullopt;
    }

    SceneState* state_;
    Pointer pressed_;
    Vec2 pixel_;
    GizmoDrag drag_;
    std::optional<TransformDrag> transforming_;  // Set once the pointer has moved past handle_threshold.
};

class Gripping final : public Drag {
public:
    Gripping(SceneState& state, Grip grip, const Pointer& pointer)
        : state_(&state), grip_(std::move(grip)), pressed_(pointer), pixel_(pointer.pixel) {
        if (grip_.kind == Grip::Kind::insertion) {
            follow(pointer);
        }
    }

    void follow(const Pointer& pointer) override {
        const bool is_due = grip_.kind == Grip::Kind::insertion ||
                            glm::distance(pointer.pixel, pressed_.pixel) >= handle_threshold;
        if (!drag_ && is_due) {
            drag_.emplace(state_->workspace(), grip_, pressed_.for_tools(*state_));
        }
        if (drag_) {
            pixel_ = pointer.pixel;
            drag_->follow(pointer.for_tools(*state_), state_->tools());
        }
    }

    /// A grip covers what is behind it, so a click on it selects as if it were not there.
    void finish() override {
        if (!drag_) {
            click(*state_, pressed_);
        } else if (grip_.kind == Grip::Kind::insertion && !state_->has_plugin_tool()) {
            state_->choose_point(PointHandle{grip_.entity, child_path(grip_.path, grip_.index)});
        }
    }

    void cancel() override {
        if (drag_) {
            drag_->cancel();
        }
    }

    [[nodiscard]] bool has_gizmo() const override { return true; }

    void paint(QPainter& painter) const override {
        if (drag_ && !drag_->caption().empty()) {
            paint_caption(painter, drag_->caption(), pixel_, state_->view());
        }
    }

private:
    SceneState* state_;
    Grip grip_;
    Pointer pressed_;
    Vec2 pixel_;
    std::optional<GripDrag> drag_;
};

}  // namespace

std::unique_ptr<Drag> begin_grip_drag(SceneState& state, const Grip& grip, const Pointer& pointer) {
    return std::make_unique<Gripping>(state, grip, pointer);
}

std::unique_ptr<Drag> begin_selecting(SceneState& state, const Pointer& pointer) {
    return std::make_unique<Selecting>(state, pointer);
}

std::unique_ptr<Drag> begin_handle_drag(SceneState& state, const Gizmo& gizmo, Handle handle,
                                        const Pointer& pointer) {
    return std::make_unique<HandleDrag>(state, gizmo, handle, pointer);
}

}  // namespace tenon::editor
