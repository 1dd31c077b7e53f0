#include "editor/inspector/assets/material_section.hpp"

#include "authoring/assets/inspected_materials.hpp"
#include "editor/inspector/assets/asset_rows.hpp"
#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QLabel>
#include <QVBoxLayout>

namespace tenon::editor {
namespace {

FieldPath material_fold_path() {
    return {"components", "MeshRenderer", "$material"};
}

}  // namespace

MaterialSection::MaterialSection(Form& form)
    : form_(&form), title_(new Caption{{}, colors::text}), body_(new QWidget), rows_(new AssetRows{form}) {
    title_->setObjectName("material_section");
    title_->set_bold(true);
    title_->set_indent(gutter_width);
    title_->set_icon(icon("circle-half-stroke", colors::dim_text));
    title_->setFixedHeight(26);
    on_drag(*title_, {.clicked = [this] { form_->toggle_fold(material_fold_path()); }});

    QLabel* note =
        make_note("These values are saved in the material's file at once, for everything that uses it.");
    note->setContentsMargins(gutter_width, 0, 0, 2);
    make_column_layout(*body_)->addWidget(note);
    body_->layout()->addWidget(rows_);
    make_column_layout(*this, 0)->addWidget(title_);
    layout()->addWidget(body_);
}

void MaterialSection::refresh() {
    const std::vector<std::string> materials = inspected_assets(form_->workspace());
    const bool is_folded = form_->folded(material_fold_path());
    setVisible(!materials.empty());
    body_->setVisible(!is_folded);
    if (!materials.empty()) {
        title_->set_text(to_qt(std::filesystem::path{materials.front()}.filename().native()));
        title_->set_folded(is_folded);
    }
    if (!materials.empty() && !is_folded) {
        rows_->refresh();
    }
}

}  // namespace tenon::editor
