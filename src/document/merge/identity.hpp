// Git pairs files by their names or by how alike they are. So it may ask for a merge of two different assets,
// as when one branch renames a level and makes a new one under the old name.
#pragma once

#include "document/merge/merge.hpp"

namespace tenon {

/// If the files' ids show that ours and theirs are different assets: ours, with one conflict that holds all
/// of theirs that differs. Otherwise nothing.
[[nodiscard]] std::optional<Merged<Document>>
keep_different_assets_apart(const Three<const Document*>& versions);

}  // namespace tenon
