#include "editor/inspector/assets/asset_rows.hpp"

#include "authoring/assets/asset_blocks.hpp"
#include "authoring/assets/inspected_materials.hpp"
#include "authoring/assets/material_commands.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/type_rows.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QPushButton>
#include <QVBoxLayout>

namespace tenon::editor {
namespace {

QWidget* under_heading(const QString& text, QWidget& rows) {
    auto* heading = new Caption{text, colors::text};
    heading->set_bold(true);
    heading->set_indent(10);
    heading->setFixedHeight(26);
    auto* section = new QWidget;
    QVBoxLayout* column = make_column_layout(*section, 0);
    column->addWidget(heading);
    column->addWidget(&rows);
    return section;
}

}  // namespace

AssetRows::AssetRows(Form& form) : form_(&form), remove_unused_(new QPushButton{"Remove Unused Parameters"}) {
    remove_unused_->setObjectName("asset_remove_unused_parameters");
    connect(remove_unused_, &QPushButton::clicked, this,
            [this] { form_->workspace().log().succeeded(remove_unused_parameters(form_->workspace())); });
    make_column_layout(*this, 0)->addWidget(remove_unused_, 0, Qt::AlignHCenter);
}

void AssetRows::refresh() {
    const std::vector<AssetBlock> blocks =
        asset_blocks(form_->workspace(), *form_->workspace().code().registry());

    // The block of a shader's parameters comes and goes, and changes with the shader.
    std::erase_if(values_, [&](const auto& entry) {
        const bool is_outdated = !std::ranges::contains(blocks, entry.second.type.value, &AssetBlock::schema);
        if (is_outdated) {
            delete entry.second.rows.widget;
        }
        return is_outdated;
    });

    int place = 0;
    for (const AssetBlock& block : blocks) {
        const FieldPath path = block.path();
        const Value& shown = field_at(form_->inspection().fields(), path);
        if (shown && !values_.contains(path)) {
            Values& values = values_[path];
            values.type.value = block.schema;
            values.rows = type_rows(*form_, path, values.type);
            if (block.system != nullptr || block.role == AssetBlock::Role::shader_parameters) {
                values.rows.widget =
                    under_heading(block.system != nullptr ? to_qt(block.system->type.schema->display_name)
                                                          : "Shader Parameters",
                                  *values.rows.widget);
            }
            values.rows.widget->setContentsMargins(0, 0, 8, 12);
            static_cast<QVBoxLayout*>(layout())->insertWidget(place, values.rows.widget);
        }
        if (const auto made = values_.find(path); made != values_.end()) {
            ++place;
            made->second.rows.widget->setVisible(bool{shown});
            if (shown) {
                made->second.rows.show(shown);
            }
        }
    }
    show_unused_parameters();
}

void AssetRows::show_unused_parameters() {
    Workspace& workspace = form_->workspace();
    const std::shared_ptr<const Shader> shader = inspected_shader(workspace);
    std::vector<std::string> names;
    for (const std::string& material : shader ? inspected_assets(workspace) : std::vector<std::string>{}) {
        names.append_range(unused_parameters(workspace.assets().index(), material, *shader));
    }
    remove_unused_->setToolTip(
        plain_tooltip(to_qt(concat("The shader does not take ", join_text(names, ", "), '.'))));
    remove_unused_->setVisible(!names.empty());
}

void AssetRows::drop_rows() {
    for (const Values& values : std::views::values(std::exchange(values_, {}))) {
        delete values.rows.widget;
    }
}

}  // namespace tenon::editor
