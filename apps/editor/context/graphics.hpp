// The renderer that all views share. It has its own OpenGL context, which outlives the views' contexts.
#pragma once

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

    /// Makes the OpenGL context current, for drawing outside a view, such as thumbnails.
    bool make_current();

private:
    Graphics();

    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> context_;
    std::unique_ptr<Renderer> renderer_;
};

[[nodiscard]] std::string no_driver_message(std::string_view cause);

}  // namespace tenon::editor
