#include "editor/scene_view/camera_drags.hpp"

#include <QElapsedTimer>
#include <QTimer>
#include <set>

namespace tenon::editor {
namespace {

constexpr float orbit_degrees_per_pixel = 0.3F;
constexpr float look_degrees_per_pixel = 0.2F;
constexpr float zoom_steps_per_pixel = 0.03F;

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

    void key(Key key, bool held) override {
        if (held) {
            held_.insert(key);
        } else {
            held_.erase(key);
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
    const bool alt = pointer.modifiers.testFlag(Qt::AltModifier);
    const bool left_pans =
        alt ? pointer.modifiers.testFlag(Qt::ControlModifier) : state.tools().tool == Tool::pan;
    const auto begin = [&](Qt::CursorShape cursor, CameraDrag::Move move) {
        return std::make_unique<CameraDrag>(state, pointer, cursor, std::move(move));
    };
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && left_pans)) {
        const auto height = static_cast<float>(state.view().size.height);
        return begin(Qt::ClosedHandCursor,
                     [height](EditorCamera& camera, const Vec2& way) { camera.pan(way / height); });
    }
    if (button == Qt::LeftButton && alt) {
        return begin(Qt::SizeAllCursor, [](EditorCamera& camera, const Vec2& way) {
            camera.orbit(way * orbit_degrees_per_pixel);
        });
    }
    if (button == Qt::RightButton && alt) {
        return begin(Qt::SizeFDiagCursor, [](EditorCamera& camera, const Vec2& way) {
            camera.zoom((way.x + way.y) * zoom_steps_per_pixel);
        });
    }
    return button == Qt::RightButton ? std::make_unique<FlyDrag>(state, pointer) : nullptr;
}

}  // namespace tenon::editor
