#include "editor/scene_view/scene_panel.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/scene_view/orbit_camera.hpp"
#include "editor/widgets/world_view.hpp"

#include <QApplication>
#include <QMouseEvent>

namespace tenon::editor {
namespace {

constexpr float degrees_per_unit = 0.3F;
constexpr float wheel_units_per_step = 120;

class SceneView final : public WorldView {
public:
    explicit SceneView(EditorContext& context) : WorldView(context) {
        context.actions().add({.id = "scene.frame_selection",
                               .text = "Frame Selection",
                               .icon = "expand",
                               .shortcuts = {"F"},
                               .menu = "View",
                               .run = [this] { frame_selection(); },
                               .enabled = [&context] { return bool{context.selection().primary()}; }});
        refresh_ = context.refresh.connect([this] { follow_first_scene(); });
    }

    [[nodiscard]] View view() const override { return camera_.view(pixel_size()); }

private:
    void draw() override {
        const std::vector<Entity> selected = editor().selection().entities();
        draw_world({.grid = true,
                    .outlined = selected,
                    .outline_width = static_cast<float>(2 * devicePixelRatio())});
    }

    /// A scene that was just opened is seen as its own camera sees it.
    void follow_first_scene() {
        Workspace& workspace = editor().workspace();
        const Scene first = workspace.stage().scenes().front()->live();
        if (std::exchange(first_scene_, first) == first) {
            return;
        }
        const View start = game_view(workspace.world(), workspace.models(), {});
        const Ray ahead = start.ray_through(Vec2(start.size.width, start.size.height) / 2.0F);
        const std::optional<PickHit> hit = pick(workspace.world(), workspace.models(), ahead);
        camera_.adopt(start, hit ? hit->distance : 10);
    }

    void frame_selection() {
        Bounds bounds;
        for (const Entity& entity : editor().selection().entities()) {
            const Bounds own = world_bounds(entity, editor().workspace().models());
            const Vec3 position = entity.transform().world_position();
            bounds.add(own.empty() ? Bounds{.min = position - 0.5F, .max = position + 0.5F} : own);
        }
        camera_.frame(bounds, pixel_size());
    }

    void mousePressEvent(QMouseEvent* event) override {
        pressed_at_ = event->position();
        last_at_ = event->position();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QPointF step = event->position() - std::exchange(last_at_, event->position());
        const Vec2 moved(step.x(), step.y());
        if (event->buttons().testFlag(Qt::MiddleButton)) {
            camera_.pan(moved / static_cast<float>(height()));
        } else if (event->buttons().testFlag(Qt::RightButton) ||
                   event->modifiers().testFlag(Qt::AltModifier)) {
            camera_.orbit(moved * degrees_per_unit);
        }
        update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier) ||
            (event->position() - pressed_at_).manhattanLength() >= QApplication::startDragDistance()) {
            return;
        }
        Workspace& workspace = editor().workspace();
        const Entity entity = pick(workspace.world(), workspace.models(), ray_through(event->position()))
                                  .value_or(PickHit{})
                                  .entity;
        if (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
            workspace.selection().toggle(entity);
        } else {
            workspace.selection().set(entity);
        }
    }

    void wheelEvent(QWheelEvent* event) override {
        camera_.zoom(static_cast<float>(event->angleDelta().y()) / wheel_units_per_step);
        update();
    }

    OrbitCamera camera_;
    Scene first_scene_;  // of the edit world, which is never replaced
    QPointF pressed_at_;
    QPointF last_at_;
    Connection refresh_;
};

}  // namespace

QWidget* make_scene_panel(EditorContext& context) {
    return new SceneView{context};
}

}  // namespace tenon::editor
