#include "editor/panel_widgets/thumbnails.hpp"

#include "assets/image.hpp"
#include "assets/loading/file_asset.hpp"
#include "authoring/assets/asset_preview.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/context/graphics.hpp"
#include "editor/widgets/pictures.hpp"
#include "render/renderer.hpp"

#include <QPainter>

namespace tenon::editor {
namespace {

/// Thumbnail size in pixels. This is enough for the Asset window's icons at 200% display scale.
constexpr int side = 112;

QImage square_picture(const Image& image) {
    const QImage small = fitted_picture(image, {side, side});
    QImage square{side, side, QImage::Format_ARGB32_Premultiplied};
    square.fill(Qt::transparent);
    QPainter{&square}.drawImage((side - small.width()) / 2, (side - small.height()) / 2, small);
    return square;
}

}  // namespace

Thumbnails::Thumbnails(EditorContext& context, std::function<void()> on_arrival)
    : context_(&context), on_arrival_(std::move(on_arrival)),
      new_code_(context.workspace().code().types_changed.connect([this] {
          refresh();
          on_arrival_();
      })) {
    decoder_.setMaxThreadCount(1);
    render_timer_.setInterval(20);
    render_timer_.callOnTimeout([this] { render_next(); });
}

Thumbnails::~Thumbnails() {
    decoder_.clear();
    decoder_.waitForDone();
    if (viewport_) {
        context_->graphics().make_current();
    }
}

QIcon Thumbnails::of(const std::string& asset) {
    const bool is_image = category_of(asset) == AssetCategory::texture;
    const AssetIndex& index = context_->workspace().assets().index();
    const AssetType* file_type = index.types().find_file_type(index.category_at(asset));
    const bool draws_itself = file_type != nullptr && file_type->thumbnail;
    if (!is_image && !draws_itself && !AssetPreview::can_show(asset)) {
        return {};
    }
    Thumbnail& thumbnail = known_[asset];
    if (!std::exchange(thumbnail.asked, true)) {
        const std::filesystem::path file = context_->workspace().assets().root() / asset;
        thumbnail.stamp = stamp_of(file);
        if (is_image) {
            decoder_.start([this, asset, file] {
                const QImage image = read_image(file).transform(square_picture).value_or(QImage{});
                QMetaObject::invokeMethod(this, [this, asset, image] { take(asset, image); });
            });
        } else if (const std::optional<FileAssetJob> job = plan_file_asset(index, file)) {
            decoder_.start([this, asset, job = *job] {
                const Result<Image> drawn = draw_thumbnail(job, side);
                const QImage image = drawn && drawn->width > 0 ? square_picture(*drawn) : QImage{};
                QMetaObject::invokeMethod(this, [this, asset, image, drawn] {
                    context_->log().succeeded(drawn);
                    take(asset, image);
                });
            });
        } else if (!std::ranges::contains(to_render_, asset)) {
            to_render_.push_back(asset);
            render_timer_.start();
        }
    }
    return thumbnail.picture;
}

void Thumbnails::refresh() {
    const std::filesystem::path& root = context_->workspace().assets().root();
    std::erase_if(known_, [&](const auto& entry) { return !stamp_of(root / entry.first); });
    // Assets other than images may depend on other files, so they are always regenerated.
    for (auto& [asset, thumbnail] : known_) {
        thumbnail.asked = thumbnail.asked && category_of(asset) == AssetCategory::texture &&
                          stamp_of(root / asset) == thumbnail.stamp;
    }
}

void Thumbnails::render_next() {
    Workspace& workspace = context_->workspace();
    ModelCache& models = workspace.models();
    if (to_render_.empty()) {
        render_timer_.stop();
    }
    if (models.poll()) {
        context_->request_refresh();
    }
    if (to_render_.empty() || workspace.long_work().running() || !models.loading().empty()) {
        return;
    }
    const std::string asset = to_render_.front();
    if (!stamp_of(workspace.assets().root() / asset) || !context_->graphics().make_current()) {
        to_render_.pop_front();
        return;
    }
    viewport_ =
        viewport_ ? std::move(viewport_) : std::make_unique<Viewport>(context_->graphics().renderer());
    Result<Image> image;
    models.without_waiting([&] {
        AssetPreview preview{workspace, asset};
        image =
            viewport_->capture(preview.world(), models, preview.view({.width = 2 * side, .height = 2 * side}),
                               {.sky = false, .quality = Quality::low});
    });
    // If models are still loading, the image is incomplete and will be rendered again.
    if (models.loading().empty()) {
        to_render_.pop_front();
        take(asset, image && viewport_->statistics().triangles > 0 ? square_picture(*image) : QImage{});
    }
}

void Thumbnails::take(const std::string& asset, const QImage& image) {
    if (const auto entry = known_.find(asset); entry != known_.end()) {
        const QPixmap picture = QPixmap::fromImage(image);
        entry->second.picture = image.isNull() ? QIcon{} : QIcon{picture};
        entry->second.picture.addPixmap(picture, QIcon::Selected);  // Otherwise Qt tints a selected icon.
        on_arrival_();
    }
}

}  // namespace tenon::editor
