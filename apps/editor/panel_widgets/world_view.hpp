// A widget that draws the workspace's world through a camera, and redraws whenever the world may have
// changed. Docking it in another window destroys its OpenGL context, so it recreates its viewport for each
// new context.
#pragma once

#include "base/signal.hpp"
#include "render/renderer.hpp"

#include <QOpenGLWidget>
#include <QTimer>

namespace tenon::editor {

class EditorContext;
class StatisticsCard;

class WorldView : public QOpenGLWidget {
public:
    /// A preview shows no statistics, and is not redrawn on each frame of the game.
    enum class Purpose : std::uint8_t { workspace, preview };

    explicit WorldView(EditorContext& context, Purpose purpose = Purpose::workspace);
    ~WorldView() override;

    /// Returns the current camera view. Its size must be pixel_size().
    [[nodiscard]] virtual View view() const = 0;

    /// Returns the size in device pixels, which views use. Qt's events and painters use logical pixels.
    [[nodiscard]] PixelSize pixel_size() const;

protected:
    [[nodiscard]] EditorContext& editor() const { return *context_; }

    /// Returns what is drawn, which by default is view() with all layers.
    [[nodiscard]] virtual ViewList views() const { return view(); }

    /// Draws one frame. An override calls draw_world(), and may then use a QPainter on the widget.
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
    QTimer
        next_frame_;  // Runs while effects are animated in edit mode, or reflection probes are out of date.
    bool failing_ = false;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
