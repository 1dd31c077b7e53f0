#include "assets/image.hpp"
#include "support/model_files.hpp"

#include <gmock/gmock.h>
#include <turbojpeg.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

std::string jpeg_of(const Image& image) {
    const std::unique_ptr<void, decltype(&tj3Destroy)> jpeg{tj3Init(TJINIT_COMPRESS), &tj3Destroy};
    tj3Set(jpeg.get(), TJPARAM_QUALITY, 100);
    tj3Set(jpeg.get(), TJPARAM_SUBSAMP, TJSAMP_444);
    unsigned char* data = nullptr;
    std::size_t size = 0;
    tj3Compress8(jpeg.get(), &image.pixels.front().r, image.width, 0, image.height, TJPF_RGBA, &data, &size);
    const std::unique_ptr<void, decltype(&tj3Free)> owner{data, &tj3Free};
    return {reinterpret_cast<const char*>(data), size};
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
    for (const std::string& whole : {must(encode_png(quarters())), jpeg_of(quarters())}) {
        // A PNG file's last chunk holds nothing, and is not missed.
        for (std::size_t size = 0; size + 16 < whole.size(); ++size) {
            EXPECT_FALSE(decode_image(whole.substr(0, size))) << size << " of " << whole.size() << " bytes";
        }
    }
}

TEST(Image, AnUnknownFormatNamesTheFileAndTheFormatsThatWork) {
    EXPECT_THAT(error_of(decode_image("GIF89a", "cat.gif")),
                HasSubstr("cat.gif: error: the image is not PNG, JPEG or Radiance HDR"));
}

TEST(Image, AnOversizedImageIsRefusedByItsLimit) {
    EXPECT_THAT(error_of(decode_image(must(encode_png(Image{max_image_size + 1, 1})))),
                HasSubstr("limit of 16384"));
}

}  // namespace
}  // namespace tenon::testing
