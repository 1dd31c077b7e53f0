// Git pairs files by their names or by how alike they are. So it may ask for a merge of two different assets,
// as when one branch renames a level and makes a new one under the old name.
#pragma once

#include "document/merge/merge.hpp"

namespace tenon {

/// If the files' ids show that ours and theirs are different assets: ours, with one conflict that holds all
/// of theirs that differs. Otherwise nothing.
[[nodiscard]] std::optional<Merged<Document>>
keep_different_assets_apart(const Three<const Document*>& versions);

struct SeparatedAssets {
    Document staying;  ///< The asset that took over the file's name, or else ours.
    Document leaving;
    Document leaving_base;  ///< What `leaving` was before its branch edited it. Empty if it is new.
};

/// Takes apart a document that holds an identity conflict.
[[nodiscard]] Result<SeparatedAssets> separate_assets(const Document& document, const Conflict& conflict);

}  // namespace tenon
