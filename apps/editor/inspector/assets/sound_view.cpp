#include "editor/inspector/assets/sound_view.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace tenon::editor {

class SoundView::Waveform final : public QWidget {
public:
    explicit Waveform(const std::unique_ptr<SoundPreview>& preview) : preview_(&preview) {
        setObjectName("sound_waveform");
        setFixedHeight(120);
    }

    std::optional<float> progress;

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.fillRect(rect(), colors::field);
        for (int x = 0; x < width() && *preview_; ++x) {
            const float peak =
                (*preview_)->peak(static_cast<std::size_t>(x * int{SoundPreview::columns} / width()));
            const int reach = static_cast<int>(peak * static_cast<float>(height()) / 2);
            painter.fillRect(x, (height() / 2) - reach, 1, (2 * reach) + 1, colors::accent);
        }
        if (progress) {
            painter.fillRect(static_cast<int>(*progress * static_cast<float>(width())), 0, 1, height(),
                             colors::text);
        }
    }

    const std::unique_ptr<SoundPreview>* preview_;
};

SoundView::SoundView(EditorContext& context)
    : context_(&context), waveform_(new Waveform{preview_}),
      play_(icon_button("play", "Play or stop the sound", [this] { play_or_stop(); })), facts_(make_note()) {
    play_->setObjectName("sound_play");
    facts_->setObjectName("sound_facts");
    auto* bar = new QWidget;
    QHBoxLayout* row = make_row_layout(*bar);
    row->addWidget(play_);
    row->addWidget(facts_, 1);
    QVBoxLayout* column = make_column_layout(*this);
    column->setContentsMargins(10, 0, 8, 4);
    column->addWidget(waveform_);
    column->addWidget(bar);
    following_.setInterval(30);
    following_.callOnTimeout([this] { follow(); });
    hide();
}

void SoundView::show_asset(const std::string& asset) {
    const bool is_sound = category_of(asset) == AssetCategory::sound;
    const std::filesystem::path file = is_sound ? context_->workspace().assets().root() / asset : "";
    if (file != file_ || stamp_of(file) != stamp_) {
        file_ = file;
        stamp_ = stamp_of(file);
        preview_ = is_sound ? std::make_unique<SoundPreview>(file) : nullptr;
        facts_->setText(preview_ ? to_qt(preview_->facts()) : QString{});
        following_.start();
    }
    setVisible(is_sound);
}

void SoundView::play_or_stop() {
    preview_->progress() ? preview_->stop() : void(context_->workspace().log().succeeded(preview_->play()));
    following_.start();
}

void SoundView::follow() {
    waveform_->progress = preview_ ? preview_->progress() : std::nullopt;
    play_->setIcon(icon(waveform_->progress ? "stop" : "play"));
    if (!preview_ || (!waveform_->progress && preview_->is_measured())) {
        following_.stop();
    }
    waveform_->update();
}

void SoundView::hideEvent(QHideEvent* /*event*/) {
    if (preview_) {
        preview_->stop();
    }
}

}  // namespace tenon::editor
