#include "assets/image.hpp"

#include "assets/color.hpp"
#include "assets/radiance.hpp"
#include "base/file.hpp"
#include "base/text.hpp"

#include <png.h>
#include <turbojpeg.h>

namespace tenon {
namespace {

namespace fs = std::filesystem;

static_assert(sizeof(Pixel) == 4, "The codecs and OpenGL take pixels as packed RGBA bytes.");

Result<Image> blank_image(std::int64_t width, std::int64_t height, const fs::path& file) {
    return check_image_size(width, height, file).transform([&] {
        return Image{static_cast<int>(width), static_cast<int>(height)};
    });
}

Image to_pixels(const HdrImage& light) {
    Image image{light.width, light.height};
    std::ranges::transform(light.pixels, image.pixels.begin(), [](const Vec3& color) {
        const auto byte = [](float linear) {
            return static_cast<std::uint8_t>(std::lround(255 * to_srgb(linear)));
        };
        return Pixel{.r = byte(color.r), .g = byte(color.g), .b = byte(color.b)};
    });
    return image;
}

HdrImage to_light(const Image& image) {
    std::array<float, 256> levels{};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        levels[level] = to_linear({.r = static_cast<float>(level) / 255}).r;
    }
    HdrImage light{.width = image.width, .height = image.height};
    light.pixels.reserve(image.pixels.size());
    for (const Pixel& pixel : image.pixels) {
        light.pixels.emplace_back(levels[pixel.r], levels[pixel.g], levels[pixel.b]);
    }
    return light;
}

Result<Image> decode_png(std::string_view bytes, const fs::path& file) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release{&png, &png_image_free};
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return damaged_image(png.message, file);
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // libpng would take 16-bit files to be linear.
    Result<Image> image = blank_image(png.width, png.height, file);
    if (image && png_image_finish_read(&png, nullptr, image->pixels.data(), 0, nullptr) == 0) {
        return damaged_image(png.message, file);
    }
    return image;
}

Result<Image> decode_jpeg(std::string_view bytes, const fs::path& file) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> owner{tj3Init(TJINIT_DECOMPRESS), &tj3Destroy};
    void* const jpeg = owner.get();
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    if (tj3DecompressHeader(jpeg, data, bytes.size()) != 0) {
        return damaged_image(tj3GetErrorStr(jpeg), file);
    }
    Result<Image> image =
        blank_image(tj3Get(jpeg, TJPARAM_JPEGWIDTH), tj3Get(jpeg, TJPARAM_JPEGHEIGHT), file);
    if (image && tj3Decompress8(jpeg, data, bytes.size(),
                                reinterpret_cast<unsigned char*>(image->pixels.data()), 0, TJPF_RGBA) != 0) {
        return damaged_image(tj3GetErrorStr(jpeg), file);
    }
    return image;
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
                           max_image_size, " a side; scale it down"),
                    file);
    }
    return {};
}

Result<Image> decode_image(std::string_view bytes, const fs::path& file) {
    if (bytes.starts_with("\x89PNG")) {
        return decode_png(bytes, file);
    }
    if (bytes.starts_with("\xff\xd8\xff")) {
        return decode_jpeg(bytes, file);
    }
    if (is_radiance(bytes)) {
        return decode_radiance(bytes, file).transform(to_pixels);
    }
    return check_fetched(bytes, file).and_then([&]() -> Result<Image> {
        return fail("the image is not PNG, JPEG or Radiance HDR; save it as one of those", file);
    });
}

Result<Image> read_image(const fs::path& file) {
    return read_file(file).and_then([&](const std::string& bytes) { return decode_image(bytes, file); });
}

Result<HdrImage> read_hdr_image(const fs::path& file) {
    return read_file(file).and_then([&](const std::string& bytes) {
        return is_radiance(bytes) ? decode_radiance(bytes, file)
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
        image = std::move(half);
    }
    return image;
}

Result<std::string> encode_png(const Image& image) {
    png_image png{
        .version = PNG_IMAGE_VERSION,
        .width = static_cast<png_uint_32>(image.width),
        .height = static_cast<png_uint_32>(image.height),
        .format = PNG_FORMAT_RGBA,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        return fail(concat("cannot encode the image: ", png.message));
    }
    bytes.resize(size);
    return bytes;
}

Result<> write_png(const Image& image, const fs::path& file) {
    return encode_png(image).and_then([&](const std::string& bytes) { return write_file(file, bytes); });
}

}  // namespace tenon
