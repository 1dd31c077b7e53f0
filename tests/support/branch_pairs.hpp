// Pairs of branches of one small level, each made by a random run of the editor's own commands.
#pragma once

#include "assets/asset_library.hpp"
#include "document/merge/sides.hpp"
#include "document/resolve/resolved_scene.hpp"

namespace tenon::testing {

class BranchPairs {
public:
    /// `folder` is an empty one, for the prefabs.
    explicit BranchPairs(const std::filesystem::path& folder);

    /// Each is as a save would leave it. In an independent pair both branches add to, and set different
    /// fields of, the same entities, but each deletes, moves and restructures only in a part of the level of
    /// its own.
    [[nodiscard]] Three<Document> make(std::uint64_t seed, bool independent);

private:
    AssetLibrary assets_;
    Document base_{root_id};
};

}  // namespace tenon::testing
