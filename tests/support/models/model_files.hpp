// Small model and image files for tests to load.
#pragma once

#include "assets/image.hpp"
#include "support/scratch.hpp"

namespace tenon::testing {

inline constexpr Pixel red{.r = 255};
inline constexpr Pixel green{.g = 255};
inline constexpr Pixel blue{.b = 255};
inline constexpr Pixel yellow{.r = 255, .g = 255};

/// Returns an image with four quarters: red and green at the top, and blue and yellow below, from the left.
Image quarters();

/// The pieces of a glTF file that a test may vary.
struct SquareModel {
    std::string nodes =
        R"({"mesh": 0})";  ///< The first node is the root. Mesh 1 is the same square with material 1.
    std::string materials = "{}, {}";
    std::string image_uri = "unused.png";  ///< The image of texture 0.
    bool vertex_colors = false;            ///< If set, all vertices are half green.
};

/// Writes NAME.gltf and NAME.bin: a 1 m square that faces +Z, and shows a texture upright. Returns the path
/// of the .gltf file.
std::filesystem::path write_square(const Scratch& folder, const std::string& name,
                                   const SquareModel& model = {});

/// Returns a square whose first material has that texture.
SquareModel textured_square(std::string image_uri);

/// Returns the path of that file or folder under TENON_TEST_DATA, or an empty path if the variable is not
/// set.
std::filesystem::path public_data(std::string_view path);

}  // namespace tenon::testing
