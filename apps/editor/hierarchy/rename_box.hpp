// The text box that opens over a row to rename its entity.
#pragma once

#include "authoring/hierarchy/selection.hpp"
#include "editor/panel_widgets/text_box.hpp"

namespace tenon::editor {

class OutlineView;

class RenameBox final : public TextBox {
public:
    RenameBox(EditorContext& context, OutlineView& view);

    void open(const Entity& entity);

    /// Keeps the box over its row, or closes it if the row is gone.
    void follow_row();

private:
    bool event(QEvent* event) override;
    void dismiss();

    OutlineView* view_;
    Entity entity_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
