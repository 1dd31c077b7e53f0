// Moves an entity between two poses, such as a door or a lift. It belongs to the package tenon.gameplay.
//
// A project does not link to a package that ships with Tenon, so the class is defined entirely in this
// header.
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/editor_representation.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/task.hpp>
#include <tenon/tween.hpp>

#include <algorithm>

namespace tenon::gameplay {

/// Slides and turns its entity between a closed pose and an open pose. The closed pose is the one in which
/// the entity was placed. With a kinematic RigidBody, the entity pushes and carries other bodies.
class TweenMover : public ComponentPlugin {
public:
    Vec3 offset{0, 2, 0};  ///< Metres along the closed entity's own axes, regardless of its scale.
    Vec3 rotation{0};      ///< Degrees about those axes.
    float seconds = 1;     ///< The time for the whole way. A part of the way takes a part of the time.
    Ease ease = Ease::in_out_sine;
    bool starts_open = false;
    std::optional<float> close_after;  ///< Seconds after which it closes by itself, once it is fully open.

    CallList on_opened;
    CallList on_closed;

    TENON_ATTRIBUTES(offset, rotation, seconds, ease, starts_open, close_after, on_opened, on_closed)
    TENON_STATE(closed_position_, closed_rotation_, amount_, has_begun_, is_open_, is_moving_, moves_bodies_,
                tween_)
    static void describe(Description<TweenMover>& type);

    // These do nothing in edit mode.

    /// If it is already open, this restarts the time until it closes by itself.
    void open() { move_to(true); }
    void close() { move_to(false); }
    void toggle() { move_to(!is_open()); }

    /// Returns true if it is open or opening.
    [[nodiscard]] bool is_open() const { return has_begun_ ? is_open_ : starts_open; }
    [[nodiscard]] bool is_moving() const { return is_moving_; }

    void on_start() override { begin(); }

    void on_fixed_update(float /*seconds*/) override {
        if (is_moving_ && moves_bodies_) {
            follow_tween();
        }
    }

    void on_update(float /*seconds*/) override {
        if (is_moving_ && !moves_bodies_) {
            follow_tween();
        }
    }

    void on_represent(EditorRepresentation& view) const override {
        const Transform& own = entity().read_transform();
        if (const Vec3 end = offset / own.scale(); !glm::any(glm::isnan(end) || glm::isinf(end))) {
            view.polyline({Vec3{0}, end});
            view.points({end});
        }
    }

    void on_inspect(InspectorLayout& layout) override {
        const auto* body = entity().read<RigidBody>();
        if (body != nullptr ? body->motion != Motion::kinematic : entity().has<Collider>()) {
            layout.warning("To push and carry other bodies, this entity needs a kinematic Rigid Body.");
        }
        layout.other_attributes();
    }

private:
    static constexpr std::string_view close_timer = "Close";

    void take_closed_pose() {
        closed_position_ = transform().position();
        closed_rotation_ = transform().rotation();
    }

    /// Another component may open this one before its on_start.
    void begin() {
        if (std::exchange(has_begun_, true)) {
            return;
        }
        take_closed_pose();
        is_open_ = starts_open;
        if (starts_open) {
            amount_ = 1;
            apply_amount();
        }
    }

    void move_to(bool opened) {
        if (!world().playing()) {
            return;
        }
        begin();
        if (std::exchange(is_open_, opened) == opened) {
            schedule_closing();
            return;
        }
        if (opened && !is_moving_) {
            take_closed_pose();  // Something else may have moved the closed entity.
        }
        stop_timer(close_timer);
        const float end = opened ? 1 : 0;
        const float time = std::max(seconds, 0.0F) * std::min(std::abs(end - amount_), 1.0F);
        const Tween change = tween(amount_, end, time, ease);
        is_moving_ = true;
        moves_bodies_ = !entity().entities_with<Collider>().empty();
        cancel(tween_);
        tween_ = start(moves_bodies_ ? change.in_fixed_steps() : change);
    }

    void follow_tween() {
        is_moving_ = is_running(tween_);
        amount_ = is_moving_ ? amount_ : is_open_ ? 1 : 0;
        apply_amount();
        if (!is_moving_) {
            schedule_closing();
            (is_open_ ? on_opened : on_closed).invoke(*this);
        }
    }

    void schedule_closing() {
        if (is_open_ && !is_moving_ && close_after) {
            start_timer(close_timer, *close_after);
        }
    }

    void apply_amount() {
        transform().set_position(closed_position_ + (closed_rotation_ * offset * amount_));
        if (rotation != Vec3{0}) {
            transform().set_rotation(closed_rotation_ * from_euler_angles(rotation * amount_));
        }
    }

    Vec3 closed_position_{0};
    Quat closed_rotation_{1, 0, 0, 0};
    float amount_ = 0;  // 0 is closed, and 1 is open.
    bool has_begun_ = false;
    bool is_open_ = false;
    bool is_moving_ = false;
    bool moves_bodies_ = false;
    Subscription tween_{};
};

}  // namespace tenon::gameplay
