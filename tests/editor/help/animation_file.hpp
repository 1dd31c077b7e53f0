// Writes an animated WebP file, for the README.
#pragma once

#include <webp/mux.h>

#include <QImage>
#include <filesystem>
#include <memory>

namespace tenon::testing {

class AnimationFile {
public:
    /// Every frame must have the size of the first.
    void add(const QImage& frame, int milliseconds);
    void save(const std::filesystem::path& file);

private:
    std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> encoder_{nullptr,
                                                                                &WebPAnimEncoderDelete};
    int elapsed_ms_ = 0;
};

}  // namespace tenon::testing
