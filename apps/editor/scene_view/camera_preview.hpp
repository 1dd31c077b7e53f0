// The small picture in the corner of the Scene view that shows what the selected camera sees.
#pragma once

#include "editor/panel_widgets/world_view.hpp"

namespace tenon::editor {

class CameraPreview final : public WorldView {
public:
    CameraPreview(EditorContext& context, QWidget& scene_view);

    /// Shows the preview in its parent's corner if a camera is selected, and otherwise hides it.
    void follow_selection();

    [[nodiscard]] View view() const override { return views().views.front().view; }

private:
    [[nodiscard]] const Camera* camera() const;
    [[nodiscard]] ViewList views() const override;
    void draw() override;

    Connection next_game_frame_;
};

}  // namespace tenon::editor
