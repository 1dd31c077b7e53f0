// The controls of an editor tool or panel. Its fields are at the paths {"panel", TYPE, KEY}.
#pragma once

#include "authoring/inspector/field_source.hpp"
#include "authoring/plugins/layout_recorder.hpp"
#include "authoring/plugins/plugin_menus.hpp"

namespace tenon {

/// It finds the plugin by its type on each use, so it outlives a hot reload.
class PanelLayout final : public FieldSource {
public:
    PanelLayout(Workspace& workspace, PluginMenus& menus, std::string type)
        : workspace_(&workspace), menus_(&menus), type_(std::move(type)) {}

    [[nodiscard]] FieldPath path() const { return {"panel", type_}; }

    /// Runs on_inspect. If the plugin has failed, the only row says so.
    [[nodiscard]] std::vector<LayoutRow> rows() const;

    /// Presses a button, as one undo step.
    void press(const LayoutRow& row, int index);

    [[nodiscard]] Value fields() const override;
    [[nodiscard]] FieldType type_at(const FieldPath& path) const override;
    [[nodiscard]] Values values_at(const FieldPath& path) const override;
    [[nodiscard]] Result<> set(std::string label, const FieldPath& path, const Values& values) override;

private:
    [[nodiscard]] std::vector<LayoutRow> lay_out(EditorMenuPlugin& plugin, const RowUse* use) const;
    void use_row(std::string_view label, const RowUse& use);

    Workspace* workspace_;
    PluginMenus* menus_;
    std::string type_;
};

}  // namespace tenon
