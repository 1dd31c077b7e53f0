// Converts the engine's images to QImage.
#pragma once

#include "assets/image.hpp"

#include <QImage>

namespace tenon::editor {

/// Scales the image to fit `room`, keeping its aspect ratio. An enlarged image is not smoothed.
[[nodiscard]] inline QImage fitted_picture(const Image& image, QSize room) {
    const QImage whole{reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                       QImage::Format_RGBA8888};
    const bool grows = image.width < room.width() && image.height < room.height();
    return whole.convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(room, Qt::KeepAspectRatio, grows ? Qt::FastTransformation : Qt::SmoothTransformation);
}

}  // namespace tenon::editor
