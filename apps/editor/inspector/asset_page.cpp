#include "editor/inspector/asset_page.hpp"

#include "authoring/assets/asset_values.hpp"
#include "base/text.hpp"
#include "editor/inspector/asset_view.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/type_rows.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/category_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QLabel>

namespace tenon::editor {

AssetPage::AssetPage(Form& form)
    : form_(&form), title_(new Caption{{}, colors::text}), problems_(make_note()) {
    title_->setObjectName("asset_title");
    title_->set_bold(true);
    title_->set_indent(10);
    title_->setFixedHeight(34);
    problems_->setObjectName("asset_problems");
    problems_->setContentsMargins(10, 0, 8, 4);
    set_role(*problems_, "warning");
    QVBoxLayout* column = make_column_layout(*this, 0);
    column->addWidget(title_);
    column->addWidget(problems_);
    column->addStretch(1);
    hide();
}

void AssetPage::refresh() {
    const std::string asset = form_->context().selection().asset();
    auto* column = static_cast<QVBoxLayout*>(layout());
    setVisible(!asset.empty());
    if (view_ == nullptr && !asset.empty()) {
        column->insertWidget(1, view_ = new AssetView{form_->context()});
    }
    if (view_ != nullptr) {
        view_->show_asset(asset);
    }
    if (asset.empty()) {
        return;
    }
    const AssetCategory category = category_of(asset);
    title_->set_text(to_qt(std::filesystem::path{asset}.filename().native()));
    title_->set_icon(category_icon(category));

    QStringList lines;
    const AssetLibrary& assets = form_->workspace().assets();
    for (const Diagnostic& problem : check_asset_values(assets, assets.root() / asset)) {
        lines.append(to_qt(concat("Line ", problem.line, ": ", problem.message, '.')));
    }
    if (form_->workspace().play_state() != PlayState::editing && asset_schema(category) != nullptr) {
        lines.append("Changes to an asset go into its file, and stay after Stop.");
    }
    problems_->setText(lines.join("\n\n"));
    problems_->setVisible(!lines.isEmpty());

    const Value& shown = field_at(form_->inspection().fields(), asset_block(asset));
    if (shown && !values_.contains(category)) {
        Values& values = values_[category];
        values.type.value = asset_schema(category);
        values.rows = type_rows(*form_, asset_block(asset), values.type);
        values.rows.widget->setContentsMargins(0, 0, 8, 12);
        column->insertWidget(column->count() - 1, values.rows.widget);
    }
    for (const auto& [each, values] : values_) {
        values.rows.widget->setVisible(shown && each == category);
        if (shown && each == category) {
            values.rows.show(shown);
        }
    }
}

}  // namespace tenon::editor
