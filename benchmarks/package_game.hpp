// A started game with one of the packages that ship with Tenon, in a temporary project.
#pragma once

#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
#include "workloads.hpp"

namespace tenon::bench {

struct PackageGame {
    explicit PackageGame(std::string_view package) : game{registry_with(package), assets, models, log} {
        game.start();
    }

    Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    Game game;
};

}  // namespace tenon::bench
