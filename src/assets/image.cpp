#include "assets/image.hpp"

#include "assets/color.hpp"
#include "assets/images/decoders.hpp"
#include "base/file.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

static_assert(sizeof(Pixel) == 4, "The codecs and OpenGL take pixels as packed RGBA bytes.");

Image to_pixels(const HdrImage& light) {
    Image image{light.width, light.height};
    image.was_linear = true;
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        const float alpha = light.alpha.empty() ? 1 : saturated(light.alpha[index]);
        const Vec3 color = light.pixels[index] / (alpha > 0 ? alpha : 1);
        image.pixels[index] = {to_byte(to_srgb(color.r)), to_byte(to_srgb(color.g)),
                               to_byte(to_srgb(color.b)), to_byte(alpha)};
    }
    return image;
}

HdrImage to_light(const Image& image) {
    const std::array<float, 256>& levels = linear_levels();
    HdrImage light{.width = image.width, .height = image.height};
    light.pixels.reserve(image.pixels.size());
    for (const Pixel& pixel : image.pixels) {
        light.pixels.emplace_back(levels[pixel.r], levels[pixel.g], levels[pixel.b]);
    }
    return light;
}

}  // namespace

std::unexpected<Diagnostic> damaged_image(std::string_view cause, const fs::path& file) {
    return fail(concat("the image is damaged (", cause, "); restore it, or export it again"), file);
}

Result<> check_image_size(std::int64_t width, std::int64_t height, const fs::path& file) {
    if (width < 1 || height < 1) {
        return damaged_image("it has no pixels", file);
    }
    if (width > max_image_size || height > max_image_size) {
        return fail(concat("the image is ", width, " by ", height, " pixels, over the limit of ",
                           max_image_size, " pixels per side; scale it down"),
                    file);
    }
    return {};
}

Result<Image> blank_image(std::int64_t width, std::int64_t height, const fs::path& file) {
    return check_image_size(width, height, file).transform([&] {
        return Image{static_cast<int>(width), static_cast<int>(height)};
    });
}

std::string_view image_extension_of(std::string_view bytes) {
    const bool is_webp = bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
    return bytes.starts_with("\x89PNG")        ? ".png"
           : bytes.starts_with("\xff\xd8\xff") ? ".jpg"
           : is_webp                           ? ".webp"
           : bytes.starts_with("v/1\x01")      ? ".exr"
           : is_radiance(bytes)                ? ".hdr"
           : is_tga(bytes)                     ? ".tga"
                                               : "";
}

Result<Image> decode_image(std::string_view bytes, const fs::path& file, ExifRotation rotation) {
    const std::string_view format = image_extension_of(bytes);
    if (format == ".png") {
        return decode_png(bytes, file);
    }
    if (format == ".jpg") {
        return decode_jpeg(bytes, file, rotation);
    }
    if (format == ".webp") {
        return decode_webp(bytes, file);
    }
    if (format == ".tga") {
        return decode_tga(bytes, file);
    }
    if (format == ".exr" || format == ".hdr") {
        return (format == ".exr" ? decode_exr : decode_radiance)(bytes, file).transform(to_pixels);
    }
    return check_fetched(bytes, file).and_then([&]() -> Result<Image> {
        return fail("the image is not PNG, JPEG, TGA, WebP, OpenEXR or Radiance HDR; save it as one of those",
                    file);
    });
}

Result<Image> read_image(const fs::path& file, ExifRotation rotation) {
    return read_file(file).and_then(
        [&](const std::string& bytes) { return decode_image(bytes, file, rotation); });
}

Result<HdrImage> read_hdr_image(const fs::path& file) {
    return read_file(file).and_then([&](const std::string& bytes) {
        const std::string_view format = image_extension_of(bytes);
        return format == ".exr"   ? decode_exr(bytes, file)
               : format == ".hdr" ? decode_radiance(bytes, file)
                                  : decode_image(bytes, file).transform(to_light);
    });
}

Image shrunk_to(Image image, int size) {
    while (std::max(image.width, image.height) > std::max(size, 1)) {
        Image half{(image.width + 1) / 2, (image.height + 1) / 2};
        for (int y = 0; y < half.height; ++y) {
            for (int x = 0; x < half.width; ++x) {
                const int right = std::min((2 * x) + 1, image.width - 1);
                const int below = std::min((2 * y) + 1, image.height - 1);
                for (const auto channel : {&Pixel::r, &Pixel::g, &Pixel::b, &Pixel::a}) {
                    const int sum = image.at(2 * x, 2 * y).*channel + image.at(right, 2 * y).*channel +
                                    image.at(2 * x, below).*channel + image.at(right, below).*channel;
                    half.at(x, y).*channel = static_cast<std::uint8_t>((sum + 2) / 4);
                }
            }
        }
        image.width = half.width;
        image.height = half.height;
        image.pixels = std::move(half.pixels);
    }
    return image;
}

Result<> write_png(const Image& image, const fs::path& file) {
    return encode_png(image).and_then([&](const std::string& bytes) { return write_file(file, bytes); });
}

}  // namespace tenon
