// A folder of assets, and a cache that loads them.
#pragma once

#include "assets/image.hpp"
#include "assets/models/model_cache.hpp"
#include "support/models/model_files.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {

class Models : public ::testing::Test {
protected:
    bool refresh() {
        assets.refresh();
        return models.refresh();
    }

    std::shared_ptr<const Model> load(const std::string& path) {
        assets.refresh();
        return models.model({.model = {.path = path}});
    }

    void write_image(std::string_view name, const Image& image) const {
        folder.write(name, must(encode_png(image)));
    }

    Scratch folder;
    RecordingLog log;
    AssetLibrary assets{folder.path()};
    ModelCache models{assets, log};
};

}  // namespace tenon::testing
