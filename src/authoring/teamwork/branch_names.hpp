// Finds out which branches git is merging, so that conflicts can name them.
#pragma once

#include "document/merge/sides.hpp"
#include "project/repository.hpp"

namespace tenon {

/// Works during a merge, pull, rebase, cherry-pick or stash pop, and after one has stopped. `their_blob` is
/// the git hash of their version of the file, if known. It identifies a cherry-pick or a stash while the
/// merge driver runs. The result is empty if git is not merging anything.
[[nodiscard]] SideSources branches_being_merged(const Repository& repository, const std::string& their_blob);

}  // namespace tenon
