// Compares the PNG decoder with a simple implementation of the specification, on every valid PngSuite file.
#include "assets/image.hpp"
#include "base/file.hpp"
#include "support/models/model_files.hpp"

#include <gtest/gtest.h>
#include <zlib.h>

namespace tenon::testing {
namespace {

unsigned big_endian(std::string_view bytes) {
    return std::ranges::fold_left(
        bytes, 0U, [](unsigned sum, char byte) { return (sum << 8U) | static_cast<std::uint8_t>(byte); });
}

class ReferencePng {
public:
    explicit ReferencePng(std::string_view bytes) {
        for (bytes.remove_prefix(8); !bytes.empty();
             bytes.remove_prefix(12 + big_endian(bytes.substr(0, 4)))) {
            chunks_[bytes.substr(4, 4)] += bytes.substr(8, big_endian(bytes.substr(0, 4)));
        }
        const std::string_view header = chunks_["IHDR"];
        image = Image{static_cast<int>(big_endian(header.substr(0, 4))),
                      static_cast<int>(big_endian(header.substr(4, 4)))};
        depth_ = static_cast<std::uint8_t>(header[8]);
        type_ = static_cast<std::uint8_t>(header[9]);
        channels_ = std::array{1U, 0U, 3U, 1U, 2U, 0U, 4U}.at(type_);
        uLongf size = data_.size();
        uncompress(data_.data(), &size, reinterpret_cast<const Bytef*>(chunks_["IDAT"].data()),
                   chunks_["IDAT"].size());
        const std::vector<std::array<int, 4>> interlaced{
            {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
        for (const auto& [x, y, across, down] :
             header[12] != 0 ? interlaced : decltype(interlaced){{0, 0, 1, 1}}) {
            read_pass(x, y, across, down);
        }
    }

    Image image;

private:
    void read_pass(int left, int top, int across, int down) {
        const auto columns = static_cast<unsigned>((image.width - left + across - 1) / across);
        std::vector<int> row(((columns * channels_ * depth_) + 7) / 8);
        for (int y = top; y < image.height && columns > 0; y += down) {
            unfilter(row);
            for (unsigned column = 0; column < columns; ++column) {
                image.at(left + (static_cast<int>(column) * across), y) = pixel(row, column);
            }
        }
    }

    /// On entry, `row` holds the previous row. On return, it holds the next row.
    void unfilter(std::vector<int>& row) {
        const std::vector<int> above = row;
        const std::size_t step = std::max(channels_ * depth_ / 8, 1U);
        const std::uint8_t filter = data_.at(read_++);
        for (std::size_t index = 0; index < row.size(); ++index) {
            const int a = index >= step ? row[index - step] : 0;
            const int b = above[index];
            const int c = index >= step ? above[index - step] : 0;
            const int paeth =
                std::ranges::min({a, b, c}, {}, [&](int each) { return std::abs(a + b - c - each); });
            row[index] = (data_.at(read_++) + std::array{0, a, b, (a + b) / 2, paeth}.at(filter)) % 256;
        }
    }

    Pixel pixel(const std::vector<int>& row, unsigned column) {
        std::vector<unsigned> samples(channels_);
        for (unsigned bit = 0; bit < channels_ * depth_; ++bit) {
            const unsigned place = (column * channels_ * depth_) + bit;
            samples[bit / depth_] = (2 * samples[bit / depth_]) +
                                    ((static_cast<unsigned>(row[place / 8]) >> (7 - (place % 8))) & 1U);
        }
        const std::string_view clear = chunks_["tRNS"];
        if (type_ == 3) {
            const auto channel = [&](unsigned index) {
                return static_cast<std::uint8_t>(chunks_["PLTE"].at((3 * samples[0]) + index));
            };
            return {channel(0), channel(1), channel(2),
                    static_cast<std::uint8_t>(samples[0] < clear.size() ? clear[samples[0]] : '\xff')};
        }
        bool is_clear = !clear.empty();
        for (unsigned index = 0; index < channels_ && is_clear; ++index) {
            is_clear = samples[index] == big_endian(clear.substr(2 * index, 2));
        }
        const auto byte = [&](unsigned sample) {
            return static_cast<std::uint8_t>(std::lround(sample * 255.0 / ((1U << depth_) - 1)));
        };
        const auto color = [&](unsigned index) { return byte(samples[channels_ >= 3 ? index : 0]); };
        return {color(0), color(1), color(2),
                channels_ % 2 == 0 ? byte(samples.back()) : static_cast<std::uint8_t>(is_clear ? 0 : 255)};
    }

    std::map<std::string_view, std::string> chunks_;
    unsigned depth_ = 0;
    unsigned type_ = 0;
    unsigned channels_ = 0;
    std::vector<std::uint8_t> data_ = std::vector<std::uint8_t>(1U << 20U);
    std::size_t read_ = 0;
};

TEST(PngSuite, EveryValidFileDecodesToItsStoredValuesWhateverItsGamma) {
    if (public_data("formats/pngsuite").empty()) {
        GTEST_SKIP() << "needs TENON_TEST_DATA";
    }
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator{public_data("formats/pngsuite")}) {
        if (entry.path().extension() == ".png") {
            const std::string bytes = must(read_file(entry));
            EXPECT_TRUE(must(decode_image(bytes)) == ReferencePng{bytes}.image) << entry.path();
            ++files;
        }
    }
    EXPECT_GT(files, 150);
}

}  // namespace
}  // namespace tenon::testing
