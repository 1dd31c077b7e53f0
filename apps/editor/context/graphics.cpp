#include "editor/context/graphics.hpp"

#include "editor/context/preferences.hpp"
#include "render/renderer.hpp"

#include <tenon/text.hpp>

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace tenon::editor {

void Graphics::configure_qt() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setVersion(4, 1);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

Graphics::Graphics()
    : surface_(std::make_unique<QOffscreenSurface>()), context_(std::make_unique<QOpenGLContext>()) {}

Result<std::unique_ptr<Graphics>> Graphics::create() {
    std::unique_ptr<Graphics> graphics{new Graphics};
    graphics->context_->setShareContext(QOpenGLContext::globalShareContext());
    graphics->surface_->create();
    if (!graphics->context_->create() || !graphics->make_current()) {
        return fail(no_driver_message("creating the OpenGL context failed"));
    }
    return Renderer::create().transform([&](std::unique_ptr<Renderer> renderer) {
        graphics->renderer_ = std::move(renderer);
        return std::move(graphics);
    });
}

Graphics::~Graphics() {
    if (renderer_) {
        make_current();
        renderer_.reset();
    }
}

Quality Graphics::quality() const {
    return renderer_->quality_for(Preferences::read().quality);
}

double Graphics::preview_time(bool is_running) {
    const double passed = preview_watch_.lap();
    preview_time_ += std::exchange(was_previewing_, is_running) && is_running ? passed : 0;
    return preview_time_;
}

bool Graphics::make_current() {
    return context_->makeCurrent(surface_.get());
}

std::string no_driver_message(std::string_view cause) {
    return concat(
        "cannot draw with OpenGL 4.1 (", cause,
        "); install your graphics card's driver or Mesa (libgl1-mesa-dri and libglx-mesa0 on Debian)");
}

}  // namespace tenon::editor
