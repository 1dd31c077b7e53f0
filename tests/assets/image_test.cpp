#include "assets/image.hpp"
#include "assets/models.hpp"
#include "support/models/gltf_builder.hpp"

#include <tenon/text.hpp>

#include <ImfRgbaFile.h>
#include <ImfTiledRgbaFile.h>
#include <gmock/gmock.h>
#include <turbojpeg.h>
#include <webp/encode.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

std::string jpeg_of(const Image& image, TJPF format = TJPF_RGBA) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg{tj3Init(TJINIT_COMPRESS), &tj3Destroy};
    tj3Set(jpeg.get(), TJPARAM_QUALITY, 100);
    tj3Set(jpeg.get(), TJPARAM_SUBSAMP, TJSAMP_444);
    unsigned char* data = nullptr;
    std::size_t size = 0;
    tj3Compress8(jpeg.get(), &image.pixels.front().r, image.width, 0, image.height, format, &data, &size);
    const std::unique_ptr<void, decltype(&tj3Free)> owner{data, &tj3Free};
    return {reinterpret_cast<const char*>(data), size};
}

std::string webp_of(const Image& image) {
    std::uint8_t* data = nullptr;
    const std::size_t size =
        WebPEncodeLosslessRGBA(&image.pixels.front().r, image.width, image.height, image.width * 4, &data);
    const std::unique_ptr<void, decltype(&WebPFree)> owner{data, &WebPFree};
    return {reinterpret_cast<const char*>(data), size};
}

/// Builds a TGA file of two by two pixels. `rest` is the colour map and the pixels.
std::string tga_of(int type, int bits, int descriptor, std::initializer_list<int> rest, int map_entries = 0) {
    std::string bytes;
    for (const int byte : {0, map_entries > 0 ? 1 : 0, type, 0, 0, map_entries, 0, 24, 0, 0, 0, 0, 2, 0, 2, 0,
                           bits, descriptor}) {
        bytes += static_cast<char>(byte);
    }
    std::ranges::for_each(rest, [&](int byte) { bytes += static_cast<char>(byte); });
    return bytes;
}

std::string with_exif_orientation(const std::string& jpeg, char orientation) {
    using namespace std::string_literals;
    return jpeg.substr(0, 2) + "\xff\xe1\0\x22"s +
           "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation + "\0\0\0\0\0\0"s +
           jpeg.substr(2);
}

/// Returns one letter (R, G, B or Y) for the colour of each corner, starting at the top left.
std::string corner_colors(const Image& image) {
    std::string letters;
    for (const int y : {1, image.height - 2}) {
        for (const int x : {1, image.width - 2}) {
            const Pixel pixel = image.at(x, y);
            letters += pixel.b > 200 ? 'B' : pixel.g < 50 ? 'R' : pixel.r > 200 ? 'Y' : 'G';
        }
    }
    return letters;
}

TEST(Image, ATgaFileReadsTheSameInEachOfItsForms) {
    const std::vector expected{red, red, blue, green};
    const auto pixels = [](const std::string& bytes) { return must(decode_image(bytes)).pixels; };
    EXPECT_EQ(pixels(tga_of(2, 24, 0, {255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 255})), expected)
        << "bottom row first";
    EXPECT_EQ(pixels(tga_of(10, 32, 0x20, {0x81, 0, 0, 255, 0, 1, 255, 0, 0, 0, 0, 255, 0, 0})), expected)
        << "runs, no alpha";
    EXPECT_EQ(pixels(tga_of(2, 16, 0x30, {0, 0x7c, 0, 0x7c, 0xe0, 3, 0x1f, 0})), expected)
        << "5 bits, right first";
    EXPECT_EQ(pixels(tga_of(1, 8, 0x20, {0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0, 2, 1}, 3)), expected)
        << "mapped";
    EXPECT_EQ(pixels(tga_of(11, 16, 8, {0x83, 7, 9})), std::vector(4, Pixel{7, 7, 7, 9}))
        << "grey with alpha";
    EXPECT_THAT(error_of(decode_image(tga_of(10, 24, 0, {0x81, 0, 0, 255}))), HasSubstr("truncated"));
    EXPECT_THAT(error_of(decode_image(tga_of(1, 8, 0, {0, 0, 0, 0, 0, 0, 1}, 1))),
                HasSubstr("outside its colour map"));
}

TEST(Image, AWebpFileReadsBackExactly) {
    Image image = quarters();
    image.at(3, 1) = {.r = 10, .g = 20, .b = 30, .a = 40};
    EXPECT_EQ(must(decode_image(webp_of(image))), image);
}

TEST(Image, AnOpenExrFileKeepsItsLightInLinesOrTiles) {
    const Scratch folder;
    std::vector<Imf::Rgba> pixels(40UZ * 40, {0.25F, 0, 0, 0.5F});
    pixels.back() = {8, 2, 0.5F, 1};
    const auto write = [&](auto file, auto finish) {
        file->setFrameBuffer(pixels.data(), 1, 40);
        finish(*file);
    };
    write(std::make_unique<Imf::RgbaOutputFile>((folder / "lines.exr").c_str(), 40, 40),
          [](auto& file) { file.writePixels(40); });
    write(std::make_unique<Imf::TiledRgbaOutputFile>((folder / "tiles.exr").c_str(), 40, 40, 16, 16,
                                                     Imf::ONE_LEVEL),
          [](auto& file) { file.writeTiles(0, 2, 0, 2); });
    for (const char* name : {"lines.exr", "tiles.exr"}) {
        EXPECT_EQ(must(read_hdr_image(folder / name)).pixels.back(), Vec3(8, 2, 0.5)) << name;
        EXPECT_EQ(must(read_image(folder / name)).at(20, 20), (Pixel{.r = 188, .a = 128})) << name;
        const std::string bytes = folder.read(name);
        EXPECT_THAT(error_of(decode_image(bytes.substr(0, bytes.size() - 9))), HasSubstr("damaged")) << name;
    }
}

TEST(Image, AJpegMayHaveStrayBytesOrBeCmyk) {
    std::string jpeg = jpeg_of(quarters());
    jpeg.insert(jpeg.size() - 2, "padding");
    jpeg.insert(jpeg.find("\xff\xdb"), "stray");
    EXPECT_EQ(corner_colors(must(decode_image(jpeg))), "RGBY");
    // CMYK values are stored inverted, so without black they equal the RGB values.
    EXPECT_EQ(corner_colors(must(decode_image(jpeg_of(quarters(), TJPF_CMYK)))), "RGBY");
}

TEST(Image, AJpegIsTurnedAsItsExifDataSays) {
    const std::array expected{"RGBY", "GRYB", "YBGR", "BYRG", "RBGY", "BRYG", "YGBR", "GYRB"};
    for (const auto& [index, corners] : std::views::enumerate(expected)) {
        EXPECT_EQ(corner_colors(must(decode_image(
                      with_exif_orientation(jpeg_of(quarters()), static_cast<char>(index + 1))))),
                  corners);
    }
}

using ModelImages = Models;

std::string data_uri_of(std::string_view bytes) {
    std::string uri = "data:,";
    for (const unsigned char byte : bytes) {
        uri += concat('%', "0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]);
    }
    return uri;
}

TEST_F(ModelImages, AnEmbeddedImageMayBeTgaOrOpenExr) {
    const auto embedded = [this](const std::string& name, std::string_view bytes) {
        GltfBuilder{}.write(folder, name,
                            concat(R"("nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [{"emissiveTexture": {"index": 0}}], "textures": [{"source": 0}],
            "images": [{"uri": ")",
                                   data_uri_of(bytes), "\"}]"));
        return *load(name + ".gltf")->parts.at(0).material.emissive_map.image;
    };
    EXPECT_EQ(embedded("tga", tga_of(11, 8, 0, {0x83, 7})), Image(2, 2, {7, 7, 7}));
    {
        const Imf::Rgba pixel{0, 0, 1};
        Imf::RgbaOutputFile file{(folder / "blue.exr").c_str(), 1, 1};
        file.setFrameBuffer(&pixel, 1, 1);
        file.writePixels(1);
    }
    EXPECT_EQ(embedded("exr", folder.read("blue.exr")).pixels, std::vector{blue});
}

TEST_F(ModelImages, AModelIgnoresExifRotationAndPrefersWebp) {
    folder.write("photo.jpg", with_exif_orientation(jpeg_of(quarters()), 6));
    write_square(folder, "square", textured_square("photo.jpg"));
    EXPECT_EQ(corner_colors(*load("square.gltf")->parts.at(0).material.base_color_map.image), "RGBY");
    EXPECT_EQ(corner_colors(*models.texture({.path = "photo.jpg"})), "BRYG");

    const std::string embedded = data_uri_of(webp_of(Image{1, 1, blue}));
    GltfBuilder{}.write(folder, "small",
                        concat(R"("nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"emissiveTexture": {"index": 0}}],
        "textures": [{"source": 0, "extensions": {"EXT_texture_webp": {"source": 1}}}],
        "images": [{"uri": "photo.jpg"}, {"uri": ")",
                               embedded, "\"}]"));
    EXPECT_EQ(*load("small.gltf")->parts.at(0).material.emissive_map.image, Image(1, 1, blue));
}

TEST(Image, APngFileReadsBackExactlyAlphaIncluded) {
    const Scratch folder;
    Image image = quarters();
    image.at(3, 1) = {.r = 10, .g = 20, .b = 30, .a = 40};
    ASSERT_TRUE(write_png(image, folder / "new folder/picture.png"));
    EXPECT_EQ(must(read_image(folder / "new folder/picture.png")), image);
}

TEST(Image, AJpegIsReadUprightAndOpaqueWhateverItsExtension) {
    const Scratch folder;
    const Image image = must(read_image(folder.write("photo.png", jpeg_of(quarters()))));
    ASSERT_EQ(image.width, 16);
    EXPECT_GT(image.at(2, 2).r, 245);
    EXPECT_GT(image.at(13, 2).g, 245);
    EXPECT_GT(image.at(2, 13).b, 245);
    EXPECT_EQ(image.at(2, 2).a, 255);
}

TEST(Image, AFileCutShortAnywhereIsAnError) {
    for (const std::string& whole :
         {must(encode_png(quarters())), jpeg_of(quarters()), webp_of(quarters())}) {
        // A PNG file's last chunk is empty, so the file still decodes without it.
        for (std::size_t size = 0; size + 16 < whole.size(); ++size) {
            EXPECT_FALSE(decode_image(whole.substr(0, size))) << size << " of " << whole.size() << " bytes";
        }
    }
}

TEST(Image, AnUnknownFormatNamesTheFileAndTheFormatsThatWork) {
    EXPECT_THAT(error_of(decode_image("GIF89a", "cat.gif")),
                HasSubstr("cat.gif: error: the image is not PNG, JPEG, TGA, WebP, OpenEXR or Radiance HDR"));
}

TEST(Image, AnOversizedImageIsRefusedByItsLimit) {
    EXPECT_THAT(error_of(decode_image(must(encode_png(Image{max_image_size + 1, 1})))),
                HasSubstr("limit of 16384"));
}

}  // namespace
}  // namespace tenon::testing
