// Git pairs files by name or by similarity, so it may ask for a merge of two different assets. This happens,
// for example, when one branch renames a level and creates a new one under the old name.
#pragma once

#include "document/merge/three_way/merge.hpp"

namespace tenon {

/// If the ids show that ours and theirs are different assets, returns our version with one conflict that
/// stores all of their differences. Otherwise returns nothing.
[[nodiscard]] std::optional<Merged<Document>>
keep_different_assets_apart(const Three<const Document*>& versions, const SideLabels& sources);

struct SeparatedAssets {
    Document staying;  ///< The asset that took over the file name, or else ours.
    Document leaving;
    Document leaving_base;  ///< `leaving` before its branch edited it. Empty if the asset is new.
};

/// Splits a document that has an identity conflict into its two assets.
[[nodiscard]] Result<SeparatedAssets> separate_assets(const Document& document, const Conflict& conflict);

}  // namespace tenon
