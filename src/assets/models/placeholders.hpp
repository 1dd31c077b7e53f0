// The placeholders for assets that fail to load: a magenta checkerboard, which is easy to recognize.
#pragma once

#include "assets/image.hpp"

#include <tenon/model.hpp>

namespace tenon {

struct Placeholders {
    Placeholders();

    std::shared_ptr<const Image> image;
    std::shared_ptr<const HdrImage> panorama;
    std::shared_ptr<const Material> material;
    std::shared_ptr<const Model> model;
};

}  // namespace tenon
