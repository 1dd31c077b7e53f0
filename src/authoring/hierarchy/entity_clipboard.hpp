// Cut, copy and paste for entities. The caller transfers the text to and from the system clipboard.
//
// Cutting only marks the entities, and pasting then moves them. This way they keep their ids, references to
// them stay valid, and nothing is lost if they are never pasted.
#pragma once

#include "authoring/edits/edit.hpp"

namespace tenon {

class Workspace;

class EntityClipboard {
public:
    explicit EntityClipboard(Workspace& workspace) : workspace_(&workspace) {}

    // These return the selection as text, or log an error and return nothing.
    [[nodiscard]] std::optional<std::string> copy();
    [[nodiscard]] std::optional<std::string> cut();

    /// Returns the entities that pasting `text` would move, or none if it would make copies.
    [[nodiscard]] std::vector<Entity> moved_by(std::string_view text) const;

    void paste(std::string text, const Location& location);

    /// Returns true if the entity or an ancestor has been cut and not yet pasted.
    [[nodiscard]] bool is_cut(Entity entity) const;
    void cancel_cut();

private:
    Workspace* workspace_;
    Selection cut_;
    std::string cut_text_;
    Connection world_ending_;
};

}  // namespace tenon
