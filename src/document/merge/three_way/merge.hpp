// The three-way merge, by entity and field. It needs no plugin code, no project and no other file.
#pragma once

#include "document/merge/conflict.hpp"
#include "document/merge/three_way/side_labels.hpp"

namespace tenon {

template <class Content>
struct Merged {
    Content content;                  ///< The result, with its conflicts recorded in it.
    std::vector<Conflict> conflicts;  ///< The new conflicts. The inputs may have had others.
};

/// Merges two versions of a document. If there is no conflict, swapping the sides gives the same result.
[[nodiscard]] Merged<Document> merge_documents(const Document& base, const Document& ours,
                                               const Document& theirs, const SideLabels& sources = {});

/// Merges two versions of tenon.json or of a .meta file.
[[nodiscard]] Merged<Value> merge_settings(const Three<Value>& versions, const SideLabels& sources = {});

}  // namespace tenon
