// Cut, copy and paste for entities. The text travels by the system's clipboard, which the caller looks after.
//
// Cutting only marks the entities, and pasting then moves them. So they keep their ids and all references to
// them, and a cut that is never pasted loses nothing.
#pragma once

#include "authoring/edits/edit.hpp"

namespace tenon {

class Workspace;

class EntityClipboard {
public:
    explicit EntityClipboard(Workspace& workspace) : workspace_(&workspace) {}

    // Each returns the selection as text, or logs why it cannot.
    [[nodiscard]] std::optional<std::string> copy();
    [[nodiscard]] std::optional<std::string> cut();

    /// The entities that pasting that text would move. None if it would make copies.
    [[nodiscard]] std::vector<Entity> moved_by(std::string_view text) const;

    void paste(std::string text, const Location& location);

    /// Whether it, or an entity above it, waits to be moved.
    [[nodiscard]] bool is_cut(Entity entity) const;
    void cancel_cut();

private:
    Workspace* workspace_;
    Selection cut_;
    std::string cut_text_;
    Connection world_ending_;
};

}  // namespace tenon
