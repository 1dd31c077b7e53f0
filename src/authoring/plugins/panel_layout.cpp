#include "authoring/plugins/panel_layout.hpp"

#include "document/codec.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

/// Shows each attribute as a field.
class SettingsLayout final : public LayoutRecorder, Archive {
public:
    SettingsLayout(const Registry& registry, SceneEditorPlugin& plugin, const MenuType& type,
                   const RowUse* use)
        : LayoutRecorder(registry, plugin.editor().active_scene(), use), plugin_(&plugin), type_(&type) {}

    void other_attributes() override {
        show([](const void* /*address*/, std::string_view /*name*/) { return true; });
    }

private:
    using Filter = std::function<bool(const void* address, std::string_view name)>;

    void add_attribute(const void* address, std::string_view name) override {
        const std::size_t before = rows_.size();
        show([&](const void* its_address, std::string_view its_name) {
            return address != nullptr ? its_address == address : its_name == name;
        });
        if (rows_.size() == before) {
            warn_of_unlisted(address, name);
        }
    }

    void show(Filter filter) {
        filter_ = std::move(filter);
        type_->serialize(*plugin_, *this);
    }

    [[nodiscard]] bool loading() const override { return false; }

    void visit(std::string_view name, const ValueType& type, void* value) override {
        if (filter_(value, name) && shown_.emplace(name).second) {
            add_field(spelled_out(name), type, value, {});
        }
    }

    SceneEditorPlugin* plugin_;
    const MenuType* type_;
    Filter filter_;
    std::set<std::string> shown_;
};

}  // namespace

std::vector<LayoutRow> PanelLayout::lay_out(EditorMenuPlugin& plugin, const RowUse* use) const {
    auto& owner = static_cast<SceneEditorPlugin&>(plugin);
    SettingsLayout layout{*workspace_->code().registry(), owner, menus_->instance(type_)->type().code, use};
    owner.on_inspect(layout);
    return layout.finish();
}

std::vector<LayoutRow> PanelLayout::rows() const {
    std::vector<LayoutRow> found;
    MenuInstance* instance = menus_->instance(type_);
    if (instance == nullptr || instance->type().code.serialize == nullptr ||
        !instance->call("on_inspect", [&](EditorMenuPlugin& plugin) { found = lay_out(plugin, nullptr); })) {
        return {{.kind = LayoutRow::Kind::warning,
                 .text = concat(type_, " is disabled until its code is reloaded. The Console says why.")}};
    }
    return found;
}

void PanelLayout::use_row(std::string_view label, const RowUse& use) {
    if (MenuInstance* instance = menus_->instance(type_)) {
        instance->edit(label, "on_inspect",
                       [&](EditorMenuPlugin& plugin) { std::ignore = lay_out(plugin, &use); });
        instance->editor().record_new_files();
        menus_->remember();
        workspace_->changed.notify();
    }
}

void PanelLayout::press(const LayoutRow& row, int index) {
    workspace_->selection().about_to_change.notify();  // Commit any text being typed first.
    use_row(label_of_press(row, index), use_of_press(row, index));
}

Value PanelLayout::fields() const {
    Value values = Value::object();
    for (const LayoutRow& row : rows()) {
        values = row.kind == LayoutRow::Kind::field ? with_member(values, row.key, row.value) : values;
    }
    return with_field({}, path(), values);
}

FieldType PanelLayout::type_at(const FieldPath& path) const {
    for (const LayoutRow& row : rows()) {
        if (row.kind == LayoutRow::Kind::field && row.key == path.back()) {
            return row.type;
        }
    }
    return {};
}

FieldSource::Values PanelLayout::values_at(const FieldPath& path) const {
    return {{type_, field_at(fields(), path)}};
}

Result<> PanelLayout::set(std::string label, const FieldPath& path, const Values& values) {
    // A layout field has no default to reset to.
    if (const Value& value = values.at(type_); value) {
        use_row(label, {.kind = LayoutRow::Kind::field,
                        .key = path.at(2),
                        .within = {path.begin() + 3, path.end()},
                        .value = is_removal_mark(value) ? Value{} : value});
    }
    return {};
}

}  // namespace tenon
