// The commands that add copies of entities to one document. After an error, the caller must undo the
// transaction.
#pragma once

#include "authoring/edits/hierarchy_edit.hpp"

namespace tenon {

class CopyEdit {
public:
    explicit CopyEdit(SceneEdit& edit) : edit_(&edit), hierarchy_(edit) {}

    // These two commands give the copies new ids, and redirect references between the copied entities. Other
    // references are unchanged. They return the roots of the copies.
    [[nodiscard]] Result<std::vector<Id>> duplicate(std::span<const Id> entities);
    [[nodiscard]] Result<std::vector<Id>> paste(std::string text, const Position& position = {});

    /// Like paste(), but keeps the ids in the text unless they are taken. Use it to move entities from
    /// another scene.
    [[nodiscard]] Result<std::vector<Id>> take_in(std::string text, const Position& position);

private:
    [[nodiscard]] const ResolvedScene& scene() const { return edit_->resolved(); }
    [[nodiscard]] Result<std::vector<Id>> insert(const Document& clip, const Position& wanted);

    SceneEdit* edit_;
    HierarchyEdit hierarchy_;
};

}  // namespace tenon
