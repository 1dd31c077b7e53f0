#include "assets/models/placeholders.hpp"

#include "assets/image.hpp"
#include "assets/models/primitives.hpp"

namespace tenon {

Placeholders::Placeholders() {
    constexpr int size = 64;
    constexpr int check = 16;
    Image checks{size, size};
    HdrImage light{.width = size, .height = size};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const bool is_dark = ((x / check) + (y / check)) % 2 == 1;
            checks.at(x, y) = is_dark ? Pixel{.r = 110, .b = 110} : Pixel{.r = 255, .b = 255};
            light.pixels.push_back(Vec3{1, 0, 1} * (is_dark ? 0.15F : 0.5F));
        }
    }
    image = std::make_shared<const Image>(std::move(checks));
    panorama = std::make_shared<const HdrImage>(std::move(light));
    material = std::make_shared<const Material>(
        Material{.base_color_map = {.image = image}, .is_placeholder = true});
    Model cube{.is_placeholder = true};
    cube.add({.mesh = std::make_shared<const Mesh>(make_primitive(Primitive::cube)), .material = *material});
    model = std::make_shared<const Model>(std::move(cube));
}

}  // namespace tenon
