#include "editor/inspector/type_rows.hpp"

#include "authoring/assets/asset_blocks.hpp"
#include "authoring/plugins/actions.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "editor/inspector/rows/layout_rows.hpp"

namespace tenon::editor {
namespace {

std::vector<LayoutRow> rows_of_type(const Form& form, const FieldPath& block, const TypeSchema& type) {
    const Entity primary = form.workspace().inspected().primary();
    if (std::optional<std::vector<LayoutRow>> own =
            is_asset_path(block) ? std::nullopt : custom_layout(primary, type.name)) {
        return *std::move(own);
    }
    std::vector<LayoutRow> usual;
    usual.reserve(type.value->attributes.size());
    for (const AttributeSchema& attribute : type.value->attributes) {
        if (const std::string& heading = attribute.hints.heading; !heading.empty()) {
            usual.push_back({.kind = LayoutRow::Kind::heading, .text = heading, .key = heading});
        }
        // A material's parameters have a block of their own, with the types that its shader declares.
        const bool is_elsewhere =
            block == AssetBlock{.category = AssetCategory::material}.path() && attribute.name == "parameters";
        if (is_elsewhere || !is_shown(attribute.hints, field_at(form.inspection().fields(), block))) {
            continue;
        }
        usual.push_back({.kind = LayoutRow::Kind::attribute, .text = attribute.name, .key = attribute.name});
    }
    if (usual.empty() && type.actions.empty()) {
        usual.push_back({.text = "This type has no attributes."});
    }
    return usual;
}

}  // namespace

Field type_rows(Form& form, const FieldPath& block, const TypeSchema& type) {
    const auto press = [&form, &type](const LayoutRow& row, int index) {
        std::ignore = press_layout_button(form.workspace(), type.name, row, index);
    };
    auto* rows = new LayoutRows{
        form, {.block = block, .fields = {"layout", type.name}, .type = type.value, .press = press}};
    for (const ActionSchema& action : type.actions) {
        rows->add_button(action.name, action.tooltip, [&form, &type, name = action.name] {
            std::ignore =
                run_action(form.workspace(), form.workspace().inspected().entities(), type.name, name);
        });
    }
    return {rows,
            [rows, &form, block, &type](const Value&) { rows->show_rows(rows_of_type(form, block, type)); }};
}

}  // namespace tenon::editor
