// The three-way merge, by entity and field. It needs no plugin code, no project and no other file.
#pragma once

#include "document/merge/conflict.hpp"

namespace tenon {

template <class Content>
struct Merged {
    Content content;                  ///< With the conflicts recorded in it.
    std::vector<Conflict> conflicts;  ///< Those of this merge. The inputs may have brought others.
};

/// If there is no conflict, the result is the same with the sides swapped.
[[nodiscard]] Merged<Document> merge_documents(const Document& base, const Document& ours,
                                               const Document& theirs);

/// For tenon.json and .meta files.
[[nodiscard]] Merged<Value> merge_settings(const Three<Value>& versions);

}  // namespace tenon
