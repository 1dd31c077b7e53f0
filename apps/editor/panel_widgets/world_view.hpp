// A widget that draws the workspace's world through some camera, and again whenever that may have changed.
// Docking it in another window costs it its OpenGL context, so it makes its viewport anew each time.
#pragma once

#include "base/signal.hpp"
#include "render/renderer.hpp"

#include <QOpenGLWidget>

namespace tenon::editor {

class EditorContext;
class StatisticsCard;

class WorldView : public QOpenGLWidget {
public:
    /// A preview has no statistics, and is not drawn again for each frame of the game.
    enum class Purpose : std::uint8_t { workspace, preview };

    explicit WorldView(EditorContext& context, Purpose purpose = Purpose::workspace);
    ~WorldView() override;

    /// What it looks through now. Its size must be pixel_size().
    [[nodiscard]] virtual View view() const = 0;

    /// Views count in device pixels, and Qt's events and painters in the widget's own units.
    [[nodiscard]] PixelSize pixel_size() const;
    [[nodiscard]] std::optional<QPointF> position_of(const Vec3& point) const;

protected:
    [[nodiscard]] EditorContext& editor() const { return *context_; }

    /// Makes one picture. An override calls draw_world(), and may then use a QPainter on the widget.
    virtual void draw() = 0;
    void draw_world(const DrawOptions& options);
    void draw_world(const LiveWorld& world, DrawOptions options);

private:
    void initializeGL() final;
    void paintGL() final { draw(); }
    void release_viewport();

    EditorContext* context_;
    std::unique_ptr<Viewport> viewport_;
    StatisticsCard* statistics_;
    QMetaObject::Connection context_ending_;
    bool failing_ = false;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
