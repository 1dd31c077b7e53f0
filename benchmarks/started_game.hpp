// A started game with no entities, in a temporary project.
#pragma once

#include "assets/models/model_cache.hpp"
#include "runtime/game.hpp"
#include "workloads.hpp"

namespace tenon::bench {

struct StartedGame {
    explicit StartedGame(std::shared_ptr<const Registry> types = registry())
        : game{std::move(types), assets, models, log} {
        game.start();
    }

    Folder folder;
    Log log;
    AssetLibrary assets{folder.path};
    ModelCache models{assets, log};
    Game game;
};

/// A started game with one of the packages that ship with Tenon.
struct PackageGame : StartedGame {
    explicit PackageGame(std::string_view package) : StartedGame(registry_with(package)) {}
};

}  // namespace tenon::bench
