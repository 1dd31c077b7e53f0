// The renderer that all views share. It has its own OpenGL context, which outlives the views' contexts.
#pragma once

#include "base/stopwatch.hpp"
#include "render/view/quality.hpp"

#include <tenon/diagnostic.hpp>

#include <memory>

class QOffscreenSurface;
class QOpenGLContext;

namespace tenon {
class Renderer;
}

namespace tenon::editor {

class Graphics {
public:
    /// Call this before creating the QApplication.
    static void configure_qt();

    [[nodiscard]] static Result<std::unique_ptr<Graphics>> create();
    ~Graphics();

    [[nodiscard]] Renderer& renderer() { return *renderer_; }

    /// Returns the quality that the views draw with. It is never Quality::automatic.
    [[nodiscard]] Quality quality() const;

    /// Returns the time that shaders and effects see in edit mode. It passes only between two calls for which
    /// `is_running` is true.
    [[nodiscard]] double preview_time(bool is_running);

    /// Makes the OpenGL context current, for drawing outside a view, such as thumbnails.
    bool make_current();

private:
    Graphics();

    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> context_;
    std::unique_ptr<Renderer> renderer_;
    Stopwatch preview_watch_;
    double preview_time_ = 0;
    bool was_previewing_ = false;
};

[[nodiscard]] std::string no_driver_message(std::string_view cause);

}  // namespace tenon::editor
