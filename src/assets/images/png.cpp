// libpng's simplified reader always applies the gamma chunk, so reading uses its full API.
#include "assets/image.hpp"
#include "assets/images/decoders.hpp"

#include <tenon/text.hpp>

#include <png.h>

#include <csetjmp>
#include <cstring>

namespace tenon {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, &on_error, &on_warning)),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, this, &on_read);
    }

    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    // libpng reports errors with longjmp() into these two functions, so no local may need a destructor.

    bool read_header() {
        if (setjmp(png_jmpbuf(png_)) != 0) {  // NOLINT(modernize-avoid-setjmp-longjmp)
            return false;
        }
        png_read_info(png_, info_);
        return true;
    }

    bool read_pixels(Image& image) {
        if (setjmp(png_jmpbuf(png_)) != 0) {  // NOLINT(modernize-avoid-setjmp-longjmp)
            return false;
        }
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int row = 0; row < passes * image.height; ++row) {
            png_read_row(png_, &image.at(0, row % image.height).r, nullptr);
        }
        return true;
    }

    [[nodiscard]] std::int64_t width() const { return png_get_image_width(png_, info_); }
    [[nodiscard]] std::int64_t height() const { return png_get_image_height(png_, info_); }
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    static void on_read(png_structp png, png_bytep target, std::size_t size) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (size > rest.size()) {
            png_error(png, "it is truncated");
        }
        std::memcpy(target, rest.data(), size);
        rest.remove_prefix(size);
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view rest_;
    std::string error_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

Result<Image> decode_png(std::string_view bytes, const std::filesystem::path& file) {
    PngReader reader{bytes};
    if (!reader.read_header()) {
        return damaged_image(reader.error(), file);
    }
    Result<Image> image = blank_image(reader.width(), reader.height(), file);
    if (image && !reader.read_pixels(*image)) {
        return damaged_image(reader.error(), file);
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

}  // namespace tenon
