#include "authoring/plugins/custom_layout.hpp"

#include "authoring/assets/asset_values.hpp"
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

struct RowUse {
    LayoutRow::Kind kind = LayoutRow::Kind::button;
    std::string key;
    FieldPath within;  ///< For a field: the path of the part that changes.
    Value value;
};

/// Finding the attribute rows is most of the work, so it is skipped where thousands of selected entities are
/// read.
enum class AttributeRows : std::uint8_t { listed, skipped };

class LayoutRecorder final : public InspectorLayout {
public:
    LayoutRecorder(Plugin& plugin, const RegisteredType& type, const RowUse* use, AttributeRows attributes)
        : plugin_(&plugin), type_(&type), use_(use), attributes_(attributes) {}

    [[nodiscard]] std::vector<LayoutRow> finish() { return std::move(rows_); }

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

    void heading(std::string_view text) override { add(LayoutRow::Kind::heading, text); }
    void note(std::string_view text) override { add(LayoutRow::Kind::note, text); }
    void warning(std::string_view text) override { add(LayoutRow::Kind::warning, text); }
    bool button(std::string_view label) override { return is_used(add(LayoutRow::Kind::button, label)); }

private:
    LayoutRow& add(LayoutRow::Kind kind, std::string_view text) {
        // A note's text may change with any value, so its key is its position among the notes.
        const bool by_text = kind != LayoutRow::Kind::note && kind != LayoutRow::Kind::warning;
        const auto earlier = std::ranges::count_if(
            rows_, [&](const LayoutRow& row) { return row.kind == kind && (!by_text || row.text == text); });
        return rows_.emplace_back(
            LayoutRow{.kind = kind,
                      .text = std::string{text},
                      .key = concat(by_text ? text : "", earlier > 0 ? concat(' ', earlier + 1) : "")});
    }

    [[nodiscard]] bool is_used(const LayoutRow& row) const {
        return use_ != nullptr && row.kind == use_->kind && row.key == use_->key;
    }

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
            warning(concat("on_inspect asks for ", address != nullptr ? "a member" : quote(name),
                           " that TENON_ATTRIBUTES does not list. For any other value, use field()."));
        }
    }

    void offer_choices(const std::vector<std::string>& choices) override {
        if (!rows_.empty() && rows_.back().kind == LayoutRow::Kind::attribute) {
            rows_.back().choices = choices;
        }
    }

    bool add_field(std::string_view label, const ValueType& type, void* object,
                   const AttributeHints& hints) override {
        const Scene scene = plugin_->entity().scene();
        LayoutRow& row = add(LayoutRow::Kind::field, label);
        const Value saved = ValueSaver::save(type, object);
        const ValueSchema& schema = LiveWorld::of(plugin_->world()).registry().schema_of(type, object);
        row.value = effective_value(saved, schema, saved);
        row.type = FieldType::of(schema, hints, row.value);
        if (ValueSaver::save(type, object) != saved) {
            load_value(saved, type, object, scene);  // schema_of() has overwritten the object's containers.
        }
        if (is_used(row)) {
            load_value(with_field(row.value, use_->within, use_->value), type, object, scene);
        }
        return is_used(row);
    }

    Plugin* plugin_;
    const RegisteredType* type_;
    const RowUse* use_;
    AttributeRows attributes_;
    std::vector<AttributePlace> places_;
    std::vector<LayoutRow> rows_;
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
    LayoutRecorder recorder{plugin, type, use, attributes};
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
         custom_layout(workspace.selection().primary(), path[1]).value_or(std::vector<LayoutRow>{})) {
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

Result<> press_layout_button(Workspace& workspace, std::string_view type, const LayoutRow& button) {
    workspace.selection().about_to_change.notify();  // Commit any text being typed first.
    return workspace.edit(button.text, [&](Edit& edit) {
        return for_all(workspace.selection().entities(), [&](const Entity& entity) {
            return use_row(edit, entity, type, {.key = button.key});
        });
    });
}

}  // namespace tenon
