// The renderer that all views share, in an OpenGL context of its own that outlives theirs.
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
    /// To be called before the QApplication is made.
    static void configure_qt();

    [[nodiscard]] static Result<std::unique_ptr<Graphics>> create();
    ~Graphics();

    [[nodiscard]] Renderer& renderer() { return *renderer_; }

    /// For drawing outside a view, as for thumbnails.
    bool make_current();

private:
    Graphics();

    std::unique_ptr<QOffscreenSurface> surface_;
    std::unique_ptr<QOpenGLContext> context_;
    std::unique_ptr<Renderer> renderer_;
};

[[nodiscard]] std::string no_driver_message(std::string_view cause);

}  // namespace tenon::editor
