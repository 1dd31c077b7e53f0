#include "assets/image.hpp"
#include "assets/images/decoders.hpp"

#include <tenon/text.hpp>

#include <cmath>
#include <span>
#include <sstream>

namespace tenon {
namespace {

using Rgbe = std::array<std::uint8_t, 4>;

class RowReader {
public:
    explicit RowReader(std::string_view bytes) : rest_(bytes) {}

    /// Returns false if the data is truncated or invalid.
    bool read(std::span<Rgbe> row) {
        const bool is_packed = row.size() >= 8 && rest_.size() >= 4 && rest_.starts_with("\2\2") &&
                               (std::size_t{at(2)} * 256) + at(3) == row.size();
        if (!is_packed) {
            return std::ranges::all_of(row, [this](Rgbe& pixel) {
                return std::ranges::all_of(pixel, [this](std::uint8_t& byte) { return take(byte); });
            });
        }
        rest_.remove_prefix(4);
        return read_channel(row, 0) && read_channel(row, 1) && read_channel(row, 2) && read_channel(row, 3);
    }

private:
    [[nodiscard]] std::uint8_t at(std::size_t index) const { return static_cast<std::uint8_t>(rest_[index]); }

    bool take(std::uint8_t& byte) {
        if (rest_.empty()) {
            return false;
        }
        byte = at(0);
        rest_.remove_prefix(1);
        return true;
    }

    /// Decodes one run-length encoded channel. A count over 128 repeats the next byte (count - 128) times.
    /// Any other count is followed by that many literal bytes.
    bool read_channel(std::span<Rgbe> row, std::size_t channel) {
        for (std::uint8_t count = 0; !row.empty();) {
            if (!take(count)) {
                return false;
            }
            const bool repeats = count > 128;
            const std::size_t length = repeats ? count - 128U : count;
            if (length == 0 || length > row.size() || rest_.size() < (repeats ? 1 : length)) {
                return false;
            }
            for (std::size_t index = 0; index < length; ++index) {
                row[index][channel] = at(repeats ? 0 : index);
            }
            rest_.remove_prefix(repeats ? 1 : length);
            row = row.subspan(length);
        }
        return true;
    }

    std::string_view rest_;
};

}  // namespace

bool is_radiance(std::string_view bytes) {
    return bytes.starts_with("#?RADIANCE") || bytes.starts_with("#?RGBE");
}

Result<HdrImage> decode_radiance(std::string_view bytes, const std::filesystem::path& file) {
    const std::size_t blank = bytes.find("\n\n");
    const std::size_t data = blank == std::string_view::npos ? blank : bytes.find('\n', blank + 2);
    if (data == std::string_view::npos) {
        return damaged_image("it ends in its header", file);
    }
    std::string down;
    std::string across;
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::istringstream{std::string{bytes.substr(blank + 2, data - blank - 2)}} >> down >> height >> across >>
        width;
    if (down != "-Y" || across != "+X" || bytes.substr(0, blank).contains("xyze")) {
        return fail("the image is rotated, or not in RGB; save it again as a plain Radiance HDR file", file);
    }
    if (const Result<> fitting = check_image_size(width, height, file); !fitting) {
        return std::unexpected{fitting.error()};
    }
    HdrImage image{.width = static_cast<int>(width), .height = static_cast<int>(height)};
    RowReader reader{bytes.substr(data + 1)};
    std::vector<Rgbe> row(static_cast<std::size_t>(width));
    for (int y = 0; y < image.height; ++y) {
        if (!reader.read(row)) {
            return damaged_image(concat("row ", y + 1, " is truncated or invalid"), file);
        }
        std::ranges::transform(row, std::back_inserter(image.pixels), [](const Rgbe& pixel) {
            return pixel[3] == 0 ? Vec3{0}
                                 : Vec3(pixel[0], pixel[1], pixel[2]) * std::ldexp(1.0F, pixel[3] - 136);
        });
    }
    return image;
}

}  // namespace tenon
