#include "editor/inspector/assets/asset_view.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/panel_widgets/world_view.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/pictures.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QToolButton>

namespace tenon::editor {
namespace {

constexpr int picture_height = 240;

}  // namespace

class AssetView::Turntable final : public WorldView {
public:
    Turntable(EditorContext& context, const std::unique_ptr<AssetPreview>& preview)
        : WorldView(context, Purpose::preview), preview_(&preview) {
        setObjectName("asset_preview");
        setFixedHeight(picture_height);
        setFocusPolicy(Qt::NoFocus);
        setCursor(Qt::OpenHandCursor);
    }

    [[nodiscard]] View view() const override { return (*preview_)->view(pixel_size(), angles_, zoom_); }

    void face_front() {
        angles_ = AssetPreview::first_angles;
        zoom_ = 1;
    }

private:
    void draw() override {
        if (*preview_) {
            draw_world((*preview_)->world(), {.sky = false});
        }
    }

    void mousePressEvent(QMouseEvent* event) override { pointer_ = event->position(); }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QPointF moved = event->position() - std::exchange(pointer_, event->position());
        angles_ -= Vec2(moved.y(), moved.x()) * 0.6F;
        angles_.x = std::clamp(angles_.x, -89.0F, 89.0F);
        update();
    }

    void wheelEvent(QWheelEvent* event) override {
        zoom_ = std::clamp(zoom_ * std::exp2(static_cast<float>(event->angleDelta().y()) / 600), 0.5F, 8.0F);
        update();
    }

    const std::unique_ptr<AssetPreview>* preview_;
    Vec2 angles_ = AssetPreview::first_angles;
    float zoom_ = 1;
    QPointF pointer_;
};

AssetView::AssetView(EditorContext& context)
    : context_(&context), turntable_(new Turntable{context, preview_}), image_(new QLabel),
      facts_(make_note()), clip_bar_(make_clip_bar()) {
    image_->setAlignment(Qt::AlignCenter);
    image_->setFixedHeight(picture_height);
    facts_->setObjectName("asset_facts");
    facts_->setContentsMargins(10, 4, 8, 4);
    QVBoxLayout* column = make_column_layout(*this);
    for (QWidget* widget : std::initializer_list<QWidget*>{turntable_, image_, clip_bar_, facts_}) {
        column->addWidget(widget);
        widget->hide();
    }
    playing_.setInterval(16);
    playing_.callOnTimeout([this] { advance_clip(); });
    for (Signal<>* signal :
         {&context.workspace().assets_changed, &context.workspace().code().types_changed}) {
        connections_.push_back(signal->connect([this] { stale_ = true; }));
    }
}

AssetView::~AssetView() = default;

QWidget* AssetView::make_clip_bar() {
    clips_ = new QComboBox;
    clips_->setObjectName("asset_clip");
    moment_ = new QSlider{Qt::Horizontal};
    moment_->setObjectName("asset_moment");
    play_ = icon_button("play", "Play the clip", [] {});
    play_->setObjectName("asset_play");
    play_->setCheckable(true);
    connect(play_, &QToolButton::toggled, this, [this](bool on) {
        play_->setIcon(icon(on ? "pause" : "play"));
        since_frame_.start();
        on ? playing_.start() : playing_.stop();
    });
    connect(clips_, &QComboBox::activated, this, [this] { pose(); });
    connect(moment_, &QSlider::valueChanged, this, [this] { pose(); });
    auto* bar = new QWidget;
    QHBoxLayout* row = make_row_layout(*bar);
    row->setContentsMargins(10, 0, 8, 0);
    row->addWidget(clips_, 2);
    row->addWidget(play_);
    row->addWidget(moment_, 3);
    make_elastic(*clips_);
    return bar;
}

void AssetView::show_asset(const std::string& asset) {
    if (asset != asset_) {
        turntable_->face_front();
        play_->setChecked(false);
    }
    if (std::exchange(stale_, false) || asset != asset_) {
        asset_ = asset;
        model_.reset();
        preview_ = AssetPreview::can_show(asset)
                       ? std::make_unique<AssetPreview>(context_->workspace(), asset)
                       : nullptr;
    }
    context_->workspace().models().without_waiting([&] {
        facts_->setText(preview_ ? to_qt(join_text(preview_->facts(), "\n")) : QString{});
        show_image(asset);
        show_clips();
    });
    turntable_->setVisible(preview_ != nullptr);
    facts_->setVisible(!facts_->text().isEmpty());
}

void AssetView::show_image(const std::string& asset) {
    const std::shared_ptr<const Image> image = category_of(asset) == AssetCategory::texture
                                                   ? context_->workspace().models().texture({.path = asset})
                                                   : nullptr;
    if (std::exchange(shown_image_, image) != image && image) {
        QPixmap picture =
            QPixmap::fromImage(fitted_picture(*image, QSize{300, picture_height} * devicePixelRatio()));
        picture.setDevicePixelRatio(devicePixelRatio());
        image_->setPixmap(picture);
    }
    if (image) {
        facts_->setText(to_qt(concat(image->width, " × ", image->height, " pixels")));
    }
    image_->setVisible(image != nullptr);
}

void AssetView::show_clips() {
    const std::shared_ptr<const Model> model = preview_ ? preview_->model() : nullptr;
    clip_bar_->setVisible(model && !model->clips.empty());
    if (std::exchange(model_, model) != model && model) {
        const QString chosen = clips_->currentText();
        clips_->clear();
        clips_->addItem("Rest Pose");
        for (const Clip& clip : model->clips) {
            clips_->addItem(to_qt(clip.name));
        }
        clips_->setCurrentIndex(std::max(clips_->findText(chosen), 0));
        pose();
    }
}

void AssetView::pose() {
    if (model_) {
        const int index = clips_->currentIndex() - 1;
        const Clip* clip = index >= 0 ? &model_->clips.at(static_cast<std::size_t>(index)) : nullptr;
        moment_->setMaximum(clip != nullptr ? static_cast<int>(std::min(clip->duration, 1e6F) * 1000) : 0);
        preview_->show_clip(clip != nullptr ? clip->name : "", static_cast<float>(moment_->value()) / 1000);
        turntable_->update();
    }
}

void AssetView::advance_clip() {
    if (clips_->currentIndex() == 0 && clips_->count() > 1) {
        clips_->setCurrentIndex(1);
        pose();
    }
    moment_->setValue(
        static_cast<int>((moment_->value() + since_frame_.restart()) % (moment_->maximum() + 1)));
}

void AssetView::hideEvent(QHideEvent* /*event*/) {
    play_->setChecked(false);
}

}  // namespace tenon::editor
