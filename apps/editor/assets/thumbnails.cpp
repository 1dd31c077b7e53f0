#include "editor/assets/thumbnails.hpp"

#include "editor/widgets/plain_text.hpp"

#include <QPainter>

namespace tenon::editor {
namespace {

/// Pixels. Enough for the Asset window's icons at twice the usual display scale.
constexpr int side = 96;

QImage decode(const std::filesystem::path& file) {
    const QImage whole{to_qt(file.native())};
    if (whole.isNull()) {
        return {};
    }
    const QImage small = whole.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage square{side, side, QImage::Format_ARGB32_Premultiplied};
    square.fill(Qt::transparent);
    QPainter{&square}.drawImage((side - small.width()) / 2, (side - small.height()) / 2, small);
    return square;
}

}  // namespace

Thumbnails::Thumbnails(std::function<void()> on_arrival) : on_arrival_(std::move(on_arrival)) {
    decoder_.setMaxThreadCount(1);
}

Thumbnails::~Thumbnails() {
    decoder_.clear();
    decoder_.waitForDone();
}

QIcon Thumbnails::of(const std::filesystem::path& file) {
    const auto [entry, is_new] = known_.try_emplace(file);
    if (is_new) {
        entry->second.stamp = stamp_of(file);
        decoder_.start([this, file] {
            QMetaObject::invokeMethod(this, [this, file, image = decode(file)] { take(file, image); });
        });
    }
    return entry->second.picture;
}

void Thumbnails::refresh() {
    std::erase_if(known_, [](const auto& entry) { return stamp_of(entry.first) != entry.second.stamp; });
}

void Thumbnails::take(const std::filesystem::path& file, const QImage& image) {
    if (const auto entry = known_.find(file); entry != known_.end() && !image.isNull()) {
        const QPixmap picture = QPixmap::fromImage(image);
        entry->second.picture = QIcon{picture};
        entry->second.picture.addPixmap(picture, QIcon::Selected);  // Or it would be tinted.
        on_arrival_();
    }
}

}  // namespace tenon::editor
