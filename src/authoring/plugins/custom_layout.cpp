#include "authoring/plugins/custom_layout.hpp"

#include "authoring/assets/asset_blocks.hpp"
#include "authoring/plugins/actions.hpp"
#include "authoring/plugins/attribute_paths.hpp"
#include "world/generated_geometry.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/inspector_layout.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

constexpr std::string_view layout_key = "layout";

/// Finding the attribute rows is most of the work, so it is skipped where thousands of selected entities are
/// read.
enum class AttributeRows : std::uint8_t { listed, skipped };

class ComponentLayout final : public LayoutRecorder {
public:
    ComponentLayout(Plugin& plugin, const RegisteredType& type, const RowUse* use, AttributeRows attributes)
        : LayoutRecorder(LiveWorld::of(plugin.world()).registry(), plugin.entity().scene(), use),
          plugin_(&plugin), type_(&type), attributes_(attributes) {}

    void other_attributes() override {
        if (attributes_ == AttributeRows::skipped) {
            return;
        }
        const Value values = LiveWorld::of(plugin_->world()).components().live_values(*plugin_);
        for (const AttributeSchema& each : type_->schema->value->attributes) {
            const auto is_its_row = [&](const LayoutRow& row) {
                return row.kind == LayoutRow::Kind::attribute && row.text == each.name;
            };
            if (!each.hints.heading.empty() && std::ranges::none_of(rows_, is_its_row)) {
                heading(each.hints.heading);
            }
            if (is_shown(each.hints, values)) {
                show_attribute(each.name);
            }
        }
    }

private:
    void show_attribute(std::string_view name) {
        if (add(LayoutRow::Kind::attribute, name).key != name) {
            rows_.pop_back();
        }
    }

    void add_attribute(const void* address, std::string_view name) override {
        if (attributes_ == AttributeRows::skipped) {
            return;
        }
        if (places_.empty()) {
            places_ = attribute_places(*plugin_, *type_);
        }
        const auto place = std::ranges::find_if(places_, [&](const AttributePlace& each) {
            return each.path.size() == 1 &&
                   (address != nullptr ? each.address == address : each.path[0] == name);
        });
        if (place != places_.end()) {
            show_attribute(place->path[0]);
        } else {
            warn_of_unlisted(address, name);
        }
    }

    Plugin* plugin_;
    const RegisteredType* type_;
    AttributeRows attributes_;
    std::vector<AttributePlace> places_;
};

Plugin* inspecting_plugin(const Entity& entity, std::string_view type) {
    Plugin* plugin = HierarchyNode{entity}.plugin(type);
    return plugin != nullptr && PluginAccess::type_of(*plugin).inspects && PluginAccess::is_attached(*plugin)
               ? plugin
               : nullptr;
}

std::optional<std::vector<LayoutRow>> inspect(Plugin& plugin, const RowUse* use,
                                              AttributeRows attributes = AttributeRows::listed) {
    LiveWorld& world = LiveWorld::of(plugin.world());
    const RegisteredType& type = world.plugins().type_of(plugin);
    if (use != nullptr) {
        world.components().will_change(plugin);
    }
    ComponentLayout recorder{plugin, type, use, attributes};
    const bool returned = world.calls().call(plugin, "on_inspect", [&] { plugin.on_inspect(recorder); });
    return returned ? std::optional{recorder.finish()} : std::nullopt;
}

Result<> use_row(Edit& edit, const Entity& entity, std::string_view type, const RowUse& use) {
    const auto use_on = [name = std::string{type}, use](const Entity& target) {
        Plugin* plugin = inspecting_plugin(target, name);
        return plugin == nullptr || inspect(*plugin, &use);
    };
    const auto again = [use_on, key = EntityKey::of(entity)](LiveWorld& world) {
        return use_on(key.in(world).entity());
    };
    return edit.run_code([&] { return use_on(entity) ? Result<>{} : plugin_code_failed(use.key); },
                         {.function = again});
}

}  // namespace

std::optional<std::vector<LayoutRow>> custom_layout(const Entity& entity, std::string_view type) {
    Plugin* plugin = inspecting_plugin(entity, type);
    return plugin != nullptr ? inspect(*plugin, nullptr) : std::nullopt;
}

bool is_layout_path(const FieldPath& path) {
    return path.size() > 2 && path.front() == layout_key;
}

Value with_shown_extras(const Value& fields, const Entity& entity) {
    Value shown = fields;
    if (has_generated_model(entity) && !fields["components"][type_name<MeshRenderer>]) {
        shown = with_field(shown, FieldPath{"components", std::string{type_name<MeshRenderer>}},
                           Value::object(), Shape::entity);
    }
    for (const std::string_view role : {"kind", "components"}) {
        for (const Member& type : fields[role].members()) {
            Plugin* plugin = inspecting_plugin(entity, type.name());
            const auto rows =
                plugin != nullptr ? inspect(*plugin, nullptr, AttributeRows::skipped) : std::nullopt;
            for (const LayoutRow& row : rows.value_or(std::vector<LayoutRow>{})) {
                if (row.kind == LayoutRow::Kind::field) {
                    shown = with_field(shown,
                                       FieldPath{std::string{layout_key}, std::string{type.name()}, row.key},
                                       row.value, Shape::entity);
                }
            }
        }
    }
    return shown;
}

FieldType shown_type(Workspace& workspace, const FieldPath& path) {
    if (!is_layout_path(path)) {
        return is_asset_path(path) ? asset_field_type(workspace, *workspace.code().registry(), path)
                                   : field_type(workspace.schema(), path);
    }
    for (const LayoutRow& row :
         custom_layout(workspace.inspected().primary(), path[1]).value_or(std::vector<LayoutRow>{})) {
        if (row.kind == LayoutRow::Kind::field && row.key == path[2]) {
            return field_within(row.type, std::span{path}.subspan(3));
        }
    }
    return {};
}

Result<> set_shown(Edit& edit, const Entity& entity, const FieldPath& path, const Value& value) {
    if (!is_layout_path(path)) {
        return edit.set(entity, path, value);
    }
    const RowUse use{.kind = LayoutRow::Kind::field,
                     .key = path[2],
                     .within = {path.begin() + 3, path.end()},
                     .value = value};
    // A layout field has no default to reset to.
    return value ? use_row(edit, entity, path[1], use) : Result<>{};
}

Result<> press_layout_button(Workspace& workspace, std::string_view type, const LayoutRow& row, int index) {
    workspace.selection().about_to_change.notify();  // Commit any text being typed first.
    return workspace.edit(label_of_press(row, index), [&](Edit& edit) {
        return for_all(workspace.inspected().entities(), [&](const Entity& entity) {
            return use_row(edit, entity, type, use_of_press(row, index));
        });
    });
}

}  // namespace tenon
