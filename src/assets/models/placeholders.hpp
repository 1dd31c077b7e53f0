// What is drawn for an asset that cannot be loaded: magenta checks, which nobody takes for the real thing.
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
