#include "editor/panel_widgets/world_view.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/context/graphics.hpp"
#include "editor/panel_widgets/statistics_card.hpp"

#include <QOpenGLContext>

namespace tenon::editor {

WorldView::WorldView(EditorContext& context, Purpose purpose)
    : context_(&context), statistics_(purpose == Purpose::workspace ? new StatisticsCard{*this} : nullptr) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(64, 48);
    next_frame_.setSingleShot(true);
    next_frame_.callOnTimeout(this, [this] { update(); });
    connections_.push_back(context.refresh.connect([this] { update(); }));
    if (purpose == Purpose::workspace) {
        connections_.push_back(context.frame.connect([this] { update(); }));
    }
}

WorldView::~WorldView() {
    release_viewport();
}

PixelSize WorldView::pixel_size() const {
    const QSize pixels = size() * devicePixelRatio();
    return {.width = pixels.width(), .height = pixels.height()};
}

void WorldView::draw_world(const DrawOptions& options) {
    draw_world(context_->workspace().world(), options);
    statistics_->refresh(*context_, viewport_->statistics());
}

void WorldView::draw_world(const LiveWorld& world, DrawOptions options) {
    ModelCache& models = context_->workspace().models();
    options.quality = context_->graphics().quality();
    const bool is_previewing = &world != &context_->workspace().world() ||
                               context_->workspace().play_mode().state() == PlayState::editing;
    const bool animates = is_previewing && animates_effects(*context_);
    if (is_previewing) {
        options.time = context_->graphics().preview_time(animates);
    }
    const std::filesystem::path was_loading = models.loading();
    Result<> drawn;
    models.without_waiting(
        [&] { drawn = viewport_->draw(world, models, views(), defaultFramebufferObject(), options); });
    if (const DrawStatistics& last = viewport_->statistics();
        last.is_unfinished || (animates && last.is_animated)) {
        // A slow view waits as long as it draws, so that the editor still answers.
        next_frame_.start(std::max(16, static_cast<int>(1000 * (last.preparing + last.drawing))));
    }
    if (models.loading() != was_loading) {
        context_->request_refresh();
    }
    if (!std::exchange(failing_, !drawn)) {  // Log a failure once, not on every frame.
        context_->log().succeeded(drawn);
    }
}

void WorldView::initializeGL() {
    viewport_ = std::make_unique<Viewport>(context_->graphics().renderer());
    context_ending_ =
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, [this] { release_viewport(); });
}

void WorldView::release_viewport() {
    if (viewport_) {
        disconnect(context_ending_);
        makeCurrent();
        viewport_.reset();
        doneCurrent();
    }
}

}  // namespace tenon::editor
