#include "editor/inspector/assets/asset_page.hpp"

#include "authoring/assets/asset_values.hpp"
#include "authoring/assets/check_asset_values.hpp"
#include "authoring/assets/material_commands.hpp"
#include "editor/inspector/assets/asset_rows.hpp"
#include "editor/inspector/assets/asset_view.hpp"
#include "editor/inspector/assets/sound_view.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/action_button.hpp"
#include "editor/widgets/category_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QLabel>
#include <QPushButton>

namespace tenon::editor {

AssetPage::AssetPage(Form& form)
    : form_(&form), title_(new Caption{{}, colors::text}), sound_(new SoundView{form.context()}),
      about_(make_note()), problems_(make_note()), data_note_(make_note()), rows_(new AssetRows{form}),
      extract_(new QPushButton{"Extract Materials"}) {
    title_->setObjectName("asset_title");
    title_->set_bold(true);
    title_->set_indent(10);
    title_->setFixedHeight(34);
    about_->setContentsMargins(10, 0, 8, 4);
    problems_->setObjectName("asset_problems");
    problems_->setContentsMargins(10, 0, 8, 4);
    set_role(*problems_, "warning");
    data_note_->setObjectName("asset_data_note");
    data_note_->setContentsMargins(10, 0, 8, 6);
    extract_->setObjectName("asset_extract_materials");
    extract_->setToolTip(
        "Writes the materials and their textures to a folder beside the model, so that you can edit them.");
    connect(extract_, &QPushButton::clicked, this,
            [this] { form_->workspace().log().succeeded(extract_selected_materials(form_->workspace())); });
    auto* heading = new QWidget;
    make_row_layout(*heading)->addWidget(title_, 1);
    heading->layout()->setContentsMargins(0, 0, 8, 0);
    heading->layout()->addWidget(action_button(form.context().actions().get("inspector.lock")));
    QVBoxLayout* column = make_column_layout(*this, 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{heading, sound_, about_, problems_, data_note_, rows_}) {
        column->addWidget(widget);
    }
    column->addWidget(extract_, 0, Qt::AlignHCenter);
    column->addStretch(1);
    hide();
}

void AssetPage::refresh() {
    const std::vector<std::string> assets = form_->workspace().inspected().assets();
    setVisible(!assets.empty());
    if (view_ == nullptr && !assets.empty()) {
        static_cast<QVBoxLayout*>(layout())->insertWidget(1, view_ = new AssetView{form_->context()});
    }
    const std::string only = assets.size() == 1 ? assets.front() : "";
    if (view_ != nullptr) {
        view_->show_asset(only);
    }
    sound_->show_asset(only);
    if (!assets.empty()) {
        show_title(assets);
        show_notes(assets);
        rows_->refresh();
        data_note_->setText(to_qt(data_asset_note(form_->workspace().assets().index(), only)));
        data_note_->setVisible(!data_note_->text().isEmpty());
        extract_->setVisible(std::ranges::contains(assets, AssetCategory::model, category_of));
    }
}

void AssetPage::show_title(const std::vector<std::string>& assets) {
    const std::filesystem::path first = assets.front();
    if (is_import_defaults(first)) {
        const std::string folder = first.parent_path().filename();
        title_->set_text(to_qt(concat("Import defaults of ", folder.empty() ? "the project" : folder)));
        title_->set_icon(icon("folder"));
        about_->setText(
            "New models and textures in this folder and below it start with these settings. A file keeps "
            "its own settings once it has been used or edited.");
    } else if (first == project_file_name) {
        title_->set_text("System Settings");
        title_->set_icon(icon("gear"));
        about_->setText("These are saved in tenon.json, and take effect when play starts.");
    } else {
        const AssetIndex& index = form_->workspace().assets().index();
        const AssetType* type = index.types().find(index.category_at(assets.front()));
        const std::string type_name =
            type != nullptr && !type->is_built_in() ? concat(" (", type->display_name, ')') : "";
        title_->set_text(to_qt(assets.size() > 1 ? concat(assets.size(), " files")
                                                 : first.filename().native() + type_name));
        title_->set_icon(asset_icon(index, assets.front()));
    }
    about_->setVisible(is_import_defaults(first) || first == project_file_name);
}

void AssetPage::show_notes(const std::vector<std::string>& assets) {
    constexpr int most_lines = 10;
    QStringList lines;
    const AssetLibrary& library = form_->workspace().assets();
    for (const std::string& asset : assets) {
        for (const Diagnostic& problem :
             check_asset_values(library, library.root() / asset, library.check_settings(true))) {
            const std::string where =
                assets.size() > 1 ? concat(problem.file.filename().native(), ", line ") : "Line ";
            lines.append(to_qt(concat(where, problem.line, ": ", problem.message, '.')));
        }
    }
    if (assets.size() == 1) {
        for (const Diagnostic& problem :
             form_->workspace().models().import_problems({.path = assets.front()})) {
            // Problems on a line of the .meta file were already listed above.
            if (problem.file.extension() != ".meta" || problem.line == 0) {
                lines.append(to_qt(concat(problem.line == 0 ? "Import" : concat("Line ", problem.line), ": ",
                                          problem.message, '.')));
            }
        }
    }
    lines = lines.mid(0, most_lines);
    if (form_->workspace().play_mode().state() != PlayState::editing && form_->inspection().fields()) {
        lines.append("Changes to an asset are saved to its file, and are kept after Stop.");
    }
    problems_->setText(lines.join("\n\n"));
    problems_->setVisible(!lines.isEmpty());
}

void AssetPage::drop_rows() {
    rows_->drop_rows();
}

}  // namespace tenon::editor
