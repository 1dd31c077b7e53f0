// The engine's images as Qt's.
#pragma once

#include "assets/image.hpp"

#include <QImage>

namespace tenon::editor {

/// As large as fits in that room. Where it is enlarged, its pixels stay square.
[[nodiscard]] inline QImage fitted_picture(const Image& image, QSize room) {
    const QImage whole{reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                       QImage::Format_RGBA8888};
    const bool grows = image.width < room.width() && image.height < room.height();
    return whole.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(room, Qt::KeepAspectRatio, grows ? Qt::FastTransformation : Qt::SmoothTransformation);
}

}  // namespace tenon::editor
