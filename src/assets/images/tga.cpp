// Truevision TGA: true colour, greyscale or colour-mapped, each plain or run-length encoded.
#include "assets/images/decoders.hpp"

namespace tenon {
namespace {

constexpr std::size_t tga_header_size = 18;

unsigned little_endian(std::string_view bytes) {
    unsigned value = 0;
    for (const char byte : bytes | std::views::reverse) {
        value = (value << 8U) | static_cast<unsigned char>(byte);
    }
    return value;
}

struct TgaHeader {
    enum Type : std::uint8_t { mapped = 1, true_color = 2, grey = 3 };

    explicit TgaHeader(std::string_view bytes) {
        const auto field = [&](std::size_t offset, std::size_t size) {
            return little_endian(bytes.substr(offset, size));
        };
        id_size = field(0, 1);
        map_type = field(1, 1);
        type = field(2, 1) & ~8U;
        is_compressed = (field(2, 1) & 8U) != 0;
        first_entry = field(3, 2);
        map_entries = map_type == 1 ? field(5, 2) : 0;
        entry_size = (field(7, 1) + 7) / 8;
        width = field(12, 2);
        height = field(14, 2);
        bits = field(16, 1);
        alpha_bits = field(17, 1) & 0x0fU;
        right_first = (field(17, 1) & 0x10U) != 0;
        top_first = (field(17, 1) & 0x20U) != 0;
    }

    unsigned id_size, map_type, type, first_entry, map_entries, entry_size, width, height, bits, alpha_bits;
    bool is_compressed, right_first, top_first;
};

/// Decodes a colour from two, three or four bytes.
Pixel tga_color(std::string_view bytes, const TgaHeader& header) {
    const unsigned value = little_endian(bytes);
    const unsigned bits = bytes.size() == 2 ? 5 : 8;
    const auto channel = [&](unsigned index) {
        const unsigned most = (1U << bits) - 1;
        return static_cast<std::uint8_t>(((((value >> (index * bits)) & most) * 255) + (most / 2)) / most);
    };
    const bool is_hole = bytes.size() == 2 && header.alpha_bits > 0 && value < 0x8000;
    return {.r = channel(2),
            .g = channel(1),
            .b = channel(0),
            .a = bytes.size() == 4 ? channel(3) : static_cast<std::uint8_t>(is_hole ? 0 : 255)};
}

/// Returns nullopt for an index that is not in the colour map.
std::optional<Pixel> tga_pixel(std::string_view bytes, const TgaHeader& header, std::string_view map) {
    if (header.type == TgaHeader::grey) {
        const auto level = static_cast<std::uint8_t>(bytes[0]);
        return Pixel{level, level, level, static_cast<std::uint8_t>(bytes.size() == 2 ? bytes[1] : '\xff')};
    }
    if (header.type == TgaHeader::true_color) {
        return tga_color(bytes, header);
    }
    const std::size_t entry = little_endian(bytes) - header.first_entry;
    return entry < header.map_entries
               ? std::optional{tga_color(map.substr(entry * header.entry_size, header.entry_size), header)}
               : std::nullopt;
}

/// Fills `pixels` in file order. Returns an error message, or an empty string on success.
std::string_view read_tga_pixels(std::string_view data, const TgaHeader& header, std::string_view map,
                                 std::span<Pixel> pixels) {
    const std::size_t size = (header.bits + 7) / 8;
    while (!pixels.empty()) {
        const unsigned packet = header.is_compressed ? little_endian(data.substr(0, 1)) : 0;
        data.remove_prefix(header.is_compressed && !data.empty() ? 1 : 0);
        const std::size_t count = std::min<std::size_t>((packet & 0x7fU) + 1, pixels.size());
        const bool repeats = packet >= 0x80;
        if (data.size() < size * (repeats ? 1 : count)) {
            return "it is truncated";
        }
        for (std::size_t index = 0; index < count; ++index) {
            const std::optional<Pixel> pixel =
                tga_pixel(data.substr(repeats ? 0 : index * size, size), header, map);
            if (!pixel) {
                return "a pixel is outside its colour map";
            }
            pixels[index] = *pixel;
        }
        data.remove_prefix(size * (repeats ? 1 : count));
        pixels = pixels.subspan(count);
    }
    return {};
}

}  // namespace

bool is_tga(std::string_view bytes) {
    if (bytes.size() < tga_header_size) {
        return false;
    }
    const TgaHeader header{bytes};
    const bool is_small = header.bits == 8 || header.bits == 16;
    switch (header.map_type <= 1 ? header.type : 0) {
    case TgaHeader::mapped:
        return is_small && header.map_type == 1 && header.entry_size >= 2 && header.entry_size <= 4;
    case TgaHeader::true_color:
        return std::ranges::contains(std::array{15U, 16U, 24U, 32U}, header.bits);
    case TgaHeader::grey:
        return is_small;
    default:
        return false;
    }
}

Result<Image> decode_tga(std::string_view bytes, const std::filesystem::path& file) {
    const TgaHeader header{bytes};
    const std::size_t map_start = tga_header_size + header.id_size;
    const std::size_t map_size = std::size_t{header.map_entries} * header.entry_size;
    if (bytes.size() < map_start + map_size) {
        return damaged_image("it is truncated", file);
    }
    return blank_image(header.width, header.height, file).and_then([&](Image image) -> Result<Image> {
        if (const std::string_view problem = read_tga_pixels(bytes.substr(map_start + map_size), header,
                                                             bytes.substr(map_start, map_size), image.pixels);
            !problem.empty()) {
            return damaged_image(problem, file);
        }
        if (!header.top_first) {
            std::ranges::reverse(image.pixels);  // This mirrors each row too.
        }
        for (int y = 0; y < image.height && header.right_first == header.top_first; ++y) {
            std::ranges::reverse(std::span{&image.at(0, y), header.width});
        }
        // Many programs write a fourth byte that is always zero, and declare no alpha bits in the header.
        if (header.alpha_bits == 0 && std::ranges::none_of(image.pixels, &Pixel::a)) {
            std::ranges::for_each(image.pixels, [](Pixel& pixel) { pixel.a = 255; });
        }
        return image;
    });
}

}  // namespace tenon
