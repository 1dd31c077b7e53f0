#include "editor/scene_view/drags/camera_drags.hpp"

#include "base/os/scan_codes.hpp"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTimer>
#include <set>

namespace tenon::editor {
namespace {

constexpr float orbit_degrees_per_pixel = 0.3F;
constexpr float look_degrees_per_pixel = 0.2F;
constexpr float zoom_steps_per_pixel = 0.03F;

constexpr std::array<std::pair<const char*, Key>, 6> fly_keys{{{"fly.forward", Key::w},
                                                               {"fly.back", Key::s},
                                                               {"fly.left", Key::a},
                                                               {"fly.right", Key::d},
                                                               {"fly.up", Key::e},
                                                               {"fly.down", Key::q}}};

class CameraDrag : public Drag {
public:
    /// Receives the pointer's movement since the last call, in pixels.
    using Move = std::function<void(EditorCamera&, const Vec2&)>;

    CameraDrag(SceneState& state, const Pointer& pointer, Qt::CursorShape cursor, Move move)
        : state_(&state), start_(state.camera()), last_(pointer), cursor_(cursor), move_(std::move(move)) {}

    void follow(const Pointer& pointer) override {
        const Vec2 way = pointer.pixel - std::exchange(last_, pointer).pixel;
        if (way != Vec2{0}) {
            state_->change_camera([&](EditorCamera& camera) { move_(camera, way); });
        }
    }

    void cancel() override {
        state_->change_camera([this](EditorCamera& camera) { camera = start_; });
    }

    [[nodiscard]] Qt::CursorShape cursor() const override { return cursor_; }

protected:
    [[nodiscard]] SceneState& state() const { return *state_; }
    [[nodiscard]] const Pointer& last() const { return last_; }

private:
    SceneState* state_;
    EditorCamera start_;
    Pointer last_;
    Qt::CursorShape cursor_;
    Move move_;
};

/// Fly mode, in which the mouse turns the camera and the keys move it.
class FlyDrag final : public CameraDrag {
public:
    FlyDrag(SceneState& state, const Pointer& pointer)
        : CameraDrag(
              state, pointer, Qt::CrossCursor,
              [](EditorCamera& camera, const Vec2& way) { camera.turn(way * look_degrees_per_pixel); }),
          speed_(std::max(state.camera().distance() * 0.6F, 2.0F)) {
        constexpr int frame_ms = 16;
        timer_.setInterval(frame_ms);
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.callOnTimeout([this] { advance(); });
    }

    void key(const QKeyEvent& stroke) override {
        const KeyBindings& bindings = state().context().actions().bindings();
        for (const auto& [id, place] : fly_keys) {
            // The default keys are found by their places, so that they are adjacent on any keyboard layout.
            const Bindable bindable = navigation_bindable(id);
            const QKeyEvent plain{stroke.type(), stroke.key(), Qt::NoModifier};
            if (bindings.is_changed(bindable) ? bindings.matches(bindable, plain)
                                              : os::key_at(stroke.nativeScanCode()) == place) {
                stroke.type() == QEvent::KeyPress ? void(held_.insert(place)) : void(held_.erase(place));
            }
        }
        if (direction() == Vec3{0}) {
            timer_.stop();
        } else if (!timer_.isActive()) {
            clock_.start();
            timer_.start();
        }
    }

    void wheel(float steps) override { speed_ = std::clamp(speed_ * std::pow(1.25F, steps), 0.05F, 1e5F); }

private:
    [[nodiscard]] Vec3 direction() const {
        const auto between = [this](Key less, Key more) {
            return held_.contains(more) - held_.contains(less);
        };
        return Vec3(between(Key::a, Key::d), between(Key::q, Key::e), between(Key::w, Key::s));
    }

    void advance() {
        // In seconds. The limit keeps a stall from moving the camera too far.
        constexpr float longest_step = 0.25F;
        const float seconds = std::min(static_cast<float>(clock_.restart()) / 1000, longest_step);
        const float boost = last().modifiers.testFlag(Qt::ShiftModifier) ? 4 : 1;
        state().change_camera([&](EditorCamera& camera) {
            camera.fly(glm::normalize(direction()) * speed_ * boost * seconds);
        });
    }

    float speed_;  // Metres per second.
    std::set<Key> held_;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace

std::unique_ptr<Drag> begin_camera_drag(SceneState& state, Qt::MouseButton button, const Pointer& pointer) {
    const QString bound = state.context().actions().bindings().drag_for(button, pointer.modifiers);
    const bool tool_pans = bound.isEmpty() && button == Qt::LeftButton && state.tools().tool == Tool::pan &&
                           !state.has_plugin_tool();
    const auto begin = [&](Qt::CursorShape cursor, CameraDrag::Move move) {
        return std::make_unique<CameraDrag>(state, pointer, cursor, std::move(move));
    };
    if (bound == "navigate.pan" || tool_pans) {
        const auto height = static_cast<float>(state.view().size.height);
        return begin(Qt::ClosedHandCursor,
                     [height](EditorCamera& camera, const Vec2& way) { camera.pan(way / height); });
    }
    if (bound == "navigate.orbit") {
        return begin(Qt::SizeAllCursor, [](EditorCamera& camera, const Vec2& way) {
            camera.orbit(way * orbit_degrees_per_pixel);
        });
    }
    if (bound == "navigate.zoom") {
        return begin(Qt::SizeFDiagCursor, [](EditorCamera& camera, const Vec2& way) {
            camera.zoom((way.x + way.y) * zoom_steps_per_pixel);
        });
    }
    return bound == "navigate.fly" ? std::make_unique<FlyDrag>(state, pointer) : nullptr;
}

}  // namespace tenon::editor
