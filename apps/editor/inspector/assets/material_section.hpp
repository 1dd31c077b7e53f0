// The section under a Mesh Renderer in which the values of its material file are edited.
#pragma once

#include "editor/inspector/form.hpp"

#include <QWidget>

namespace tenon::editor {

class AssetRows;
class Caption;

class MaterialSection final : public QWidget {
public:
    explicit MaterialSection(Form& form);

    /// Hides the section unless the selected entities share a material file.
    void refresh();

private:
    Form* form_;
    Caption* title_;
    QWidget* body_;
    AssetRows* rows_;
};

}  // namespace tenon::editor
