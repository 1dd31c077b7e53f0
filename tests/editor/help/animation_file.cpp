#include "editor/help/animation_file.hpp"

#include "base/file.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>
#include <webp/encode.h>

namespace tenon::testing {

void AnimationFile::add(const QImage& frame, int milliseconds) {
    if (!encoder_) {
        encoder_.reset(WebPAnimEncoderNew(frame.width(), frame.height(), nullptr));
    }
    WebPConfig config;
    WebPPicture picture;
    ASSERT_TRUE(WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, 62) && WebPPictureInit(&picture));
    const QImage pixels = frame.convertToFormat(QImage::Format_RGB888);
    picture.use_argb = 1;
    picture.width = pixels.width();
    picture.height = pixels.height();
    EXPECT_TRUE(WebPPictureImportRGB(&picture, pixels.constBits(), static_cast<int>(pixels.bytesPerLine())) &&
                WebPAnimEncoderAdd(encoder_.get(), &picture, elapsed_ms_, &config));
    WebPPictureFree(&picture);
    elapsed_ms_ += milliseconds;
}

void AnimationFile::save(const std::filesystem::path& file) {
    WebPData data{};
    ASSERT_TRUE(WebPAnimEncoderAdd(encoder_.get(), nullptr, elapsed_ms_, nullptr) &&
                WebPAnimEncoderAssemble(encoder_.get(), &data));
    const std::string bytes{data.bytes, data.bytes + data.size};
    WebPDataClear(&data);
    must(write_file(file, bytes));
}

}  // namespace tenon::testing
