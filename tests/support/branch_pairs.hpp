// Generates pairs of branches of one small level. Each branch is made by a random sequence of editor
// commands.
#pragma once

#include "assets/asset_library.hpp"
#include "document/merge/sides.hpp"
#include "document/resolve/resolved_scene.hpp"

namespace tenon::testing {

class BranchPairs {
public:
    /// `folder` must be empty. The prefabs are written to it.
    explicit BranchPairs(const std::filesystem::path& folder);

    /// Returns the base and the two branches, as they would be saved. In an independent pair, both branches
    /// add to the same entities and set different fields of them, but each deletes, moves and restructures
    /// only in its own part of the level.
    [[nodiscard]] Three<Document> make(std::uint64_t seed, bool independent);

private:
    AssetLibrary assets_;
    Document base_{root_id};
};

}  // namespace tenon::testing
