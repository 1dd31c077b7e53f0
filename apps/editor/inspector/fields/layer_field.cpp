#include "editor/inspector/fields/layer_field.hpp"

#include "authoring/settings/physics_settings.hpp"
#include "editor/inspector/fields/menu_box.hpp"

#include <QMenu>

namespace tenon::editor {
namespace {

class LayerNames {
public:
    explicit LayerNames(Workspace& workspace) {
        Log ignored_log;  // Play mode and `tenon check` report the problems.
        names_ = read_physics_settings(workspace.project(), ignored_log).layer_names;
        names_.resize(layer_count);
    }

    [[nodiscard]] bool has_name(int layer) const {
        return is_layer(layer) && !names_[static_cast<std::size_t>(layer)].empty();
    }

    [[nodiscard]] QString title(int layer) const {
        return has_name(layer) ? to_qt(names_[static_cast<std::size_t>(layer)])
                               : "Layer " + QString::number(layer);
    }

    [[nodiscard]] QString title_of_mask(LayerMask mask) const {
        if (mask == 0 || mask == all_layers) {
            return mask == 0 ? "Nothing" : "Everything";
        }
        const bool lists_gaps = std::popcount(mask) > layer_count / 2;
        QStringList titles;
        for (int layer = 0; layer < layer_count; ++layer) {
            if (((mask & layer_bit(layer)) == 0) == lists_gaps) {
                titles.append(title(layer));
            }
        }
        return (lists_gaps ? "All but " : "") + titles.join(", ");
    }

private:
    std::vector<std::string> names_;
};

LayerMask mask_in(const Value& value) {
    return static_cast<LayerMask>(value.as_uint64().value_or(0));
}

/// Adds an item for each named layer, and a submenu with the others.
void add_layer_items(QMenu& menu, Form& form, LayerMask checked, const std::function<void(int)>& choose) {
    const LayerNames names{form.workspace()};
    auto* unnamed = new QMenu{"Unnamed Layers", &menu};
    for (int layer = 0; layer < layer_count; ++layer) {
        QAction* item = (names.has_name(layer) ? menu : *unnamed)
                            .addAction(plain_caption(names.title(layer)), [choose, layer] { choose(layer); });
        item->setCheckable(true);
        item->setChecked((checked & layer_bit(layer)) != 0);
    }
    menu.addMenu(unnamed);
    menu.addSeparator();
    add_item(menu, "Name the Layers…", form.context().actions().get("edit.project_settings")->isEnabled(),
             [&form] { form.context().actions().run("edit.project_settings"); });
}

void add_mask_items(QMenu& menu, Form& form, const FieldPath& path) {
    const auto change = [&form, path](LayerMask bits, bool on) {
        form.command().change(path, [&](const Value& old) {
            return Value::number(std::uint64_t{on ? mask_in(old) | bits : mask_in(old) & ~bits});
        });
    };
    LayerMask shared = all_layers;
    for (const Value& value : form.command().values_at(path)) {
        shared &= mask_in(value);
    }
    add_item(menu, "Everything", true, [change] { change(all_layers, true); });
    add_item(menu, "Nothing", true, [change] { change(all_layers, false); });
    menu.addSeparator();
    add_layer_items(menu, form, shared, [change, shared](int layer) {
        change(layer_bit(layer), (shared & layer_bit(layer)) == 0);
    });
}

}  // namespace

Field layer_field(Form& form, const FieldPath& path) {
    const auto layer_in = [](const Value& value) { return static_cast<int>(value.as_int64().value_or(-1)); };
    auto* box = new MenuBox{
        control_name(path), [&form, path, layer_in](QMenu& menu) {
            add_layer_items(
                menu, form, layer_bit(layer_in(field_at(form.inspection().fields(), path))),
                [&form, path](int layer) { form.command().set(path, Value::number(std::int64_t{layer})); });
        }};
    return {box, [&form, box, layer_in](const Value& value) {
                box->show_text(is_mixed(value) ? mixed_text
                                               : LayerNames{form.workspace()}.title(layer_in(value)));
            }};
}

Field layer_mask_field(Form& form, const FieldPath& path) {
    auto* box =
        new MenuBox{control_name(path), [&form, path](QMenu& menu) { add_mask_items(menu, form, path); }};
    return {box, [&form, box](const Value& value) {
                box->show_text(is_mixed(value) ? mixed_text
                                               : LayerNames{form.workspace()}.title_of_mask(mask_in(value)));
            }};
}

}  // namespace tenon::editor
