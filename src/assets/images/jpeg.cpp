// Uses the libjpeg API, because TurboJPEG cannot tell a harmless warning from one that means lost pixels.
#include "assets/image.hpp"
#include "assets/images/decoders.hpp"

#include <jerror.h>
#include <jpeglib.h>
#include <libexif/exif-data.h>

#include <csetjmp>
#include <cstdio>  // jpeglib.h needs it first.

namespace tenon {
namespace {

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = &on_error;
        errors_.emit_message = &on_message;
    }

    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    // libjpeg reports errors with longjmp() into these two functions, so no local may need a destructor.

    bool read_header(std::string_view bytes) {
        if (setjmp(on_failure_) != 0) {  // NOLINT(modernize-avoid-setjmp-longjmp)
            return false;
        }
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_read_header(&jpeg_, TRUE);
        return true;
    }

    /// For a CMYK image, the four channels of each pixel receive the C, M, Y and K values.
    bool read_pixels(Image& image) {
        if (setjmp(on_failure_) != 0) {  // NOLINT(modernize-avoid-setjmp-longjmp)
            return false;
        }
        jpeg_.out_color_space = is_cmyk() ? JCS_CMYK : JCS_EXT_RGBA;
        jpeg_start_decompress(&jpeg_);
        for (int y = 0; y < image.height; ++y) {
            unsigned char* row = &image.at(0, y).r;
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
        return true;
    }

    [[nodiscard]] bool is_cmyk() const { return jpeg_.num_components == 4; }
    [[nodiscard]] std::int64_t width() const { return jpeg_.image_width; }
    [[nodiscard]] std::int64_t height() const { return jpeg_.image_height; }
    [[nodiscard]] const char* error() const { return error_.data(); }

private:
    [[noreturn]] static void on_error(j_common_ptr jpeg) {
        auto& self = *static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, self.error_.data());
        std::longjmp(self.on_failure_, 1);  // NOLINT(modernize-avoid-setjmp-longjmp)
    }

    /// Treats a warning as an error if libjpeg would have to invent missing pixels. Other warnings, such as
    /// stray bytes, lose no data.
    static void on_message(j_common_ptr jpeg, int level) {
        constexpr std::array lossy{JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC};
        if (level < 0 && std::ranges::contains(lossy, jpeg->err->msg_code)) {
            on_error(jpeg);
        }
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf on_failure_{};
    std::array<char, JMSG_LENGTH_MAX> error_{};
};

/// JPEG files store the inks inverted: 255 is no ink.
Pixel from_cmyk(const Pixel& inks) {
    const auto channel = [&](int ink) { return static_cast<std::uint8_t>(((ink * inks.a) + 127) / 255); };
    return {.r = channel(inks.r), .g = channel(inks.g), .b = channel(inks.b)};
}

/// Returns the EXIF orientation, from 1 (upright) to 8.
int exif_orientation(std::string_view bytes) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif{
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()),
                                static_cast<unsigned>(bytes.size())),
        &exif_data_unref};
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int value = entry != nullptr && entry->size >= 2
                          ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
                          : 1;
    return value >= 1 && value <= 8 ? value : 1;
}

Image turned_upright(const Image& stored, int orientation) {
    const bool swaps_axes = orientation >= 5;
    const bool flips_x = std::ranges::contains(std::array{2, 3, 7, 8}, orientation);
    const bool flips_y = std::ranges::contains(std::array{3, 4, 6, 7}, orientation);
    Image upright = swaps_axes ? Image{stored.height, stored.width} : Image{stored.width, stored.height};
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            (swaps_axes ? upright.at(y, x) : upright.at(x, y)) =
                stored.at(flips_x ? stored.width - 1 - x : x, flips_y ? stored.height - 1 - y : y);
        }
    }
    upright.is_rotated = true;
    return upright;
}

}  // namespace

Result<Image> decode_jpeg(std::string_view bytes, const std::filesystem::path& file, ExifRotation rotation) {
    JpegReader reader;
    if (!reader.read_header(bytes)) {
        return damaged_image(reader.error(), file);
    }
    return blank_image(reader.width(), reader.height(), file).and_then([&](Image image) -> Result<Image> {
        if (!reader.read_pixels(image)) {
            return damaged_image(reader.error(), file);
        }
        if (reader.is_cmyk()) {
            std::ranges::transform(image.pixels, image.pixels.begin(), from_cmyk);
        }
        const int orientation = rotation == ExifRotation::applied ? exif_orientation(bytes) : 1;
        return orientation == 1 ? std::move(image) : turned_upright(image, orientation);
    });
}

}  // namespace tenon
