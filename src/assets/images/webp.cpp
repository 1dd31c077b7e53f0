#include "assets/images/decoders.hpp"

#include <webp/decode.h>

namespace tenon {

Result<Image> decode_webp(std::string_view bytes, const std::filesystem::path& file) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK) {
        return damaged_image("its WebP header is invalid", file);
    }
    if (features.has_animation != 0) {
        return fail("the image is an animated WebP; save one frame as a still image", file);
    }
    Result<Image> image = blank_image(features.width, features.height, file);
    if (image && WebPDecodeRGBAInto(data, bytes.size(), &image->pixels.front().r,
                                    std::span{image->pixels}.size_bytes(), image->width * 4) == nullptr) {
        return damaged_image("its WebP data is invalid or truncated", file);
    }
    return image;
}

}  // namespace tenon
