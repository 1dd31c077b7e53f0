// Connects a widget of tenon.ui to a value, without code.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/plugin.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

namespace tenon::ui {

/// While the game plays, the widget on this entity shows the value, and the player's changes are written to
/// it. A HudLabel shows it as "{value}", and a HudBar as its own `value`.
class HudBinding : public ComponentPlugin {
public:
    enum class Source : std::uint8_t {
        attribute,  ///< `name` is an attribute of `target`, such as "Light.intensity".
        function,   ///< `name` is a function of `target`, such as "Door.open_to". It gets each new value.
        store,      ///< `name` is a key of the save data.
        volume,     ///< `name` is a sound group, or empty for all sounds.
        fullscreen,
        vsync,
        resolution,
        quality,
        language,
    };

    Source to = Source::attribute;
    EntityRef target;  ///< If it is empty, this entity.
    std::string name;
    TENON_BUILT_IN_ATTRIBUTES(to, target, name)
    static void describe(Description<HudBinding>& type);

    bool had_target = false;  ///< Tells a target that has been destroyed from none.
    std::string problem;      ///< What was last reported, so that it is reported once.

private:
    /// Lists the attributes that a widget can show.
    struct Lister final : Archive {
        [[nodiscard]] bool loading() const override { return false; }
        void visit(std::string_view attribute, const ValueType& type, void* /*value*/) override {
            if (type.kind <= ValueKind::string || type.kind == ValueKind::enumeration) {
                names.push_back(concat(owner, '.', attribute));
            }
        }

        std::string_view owner;
        std::vector<std::string> names;
    };

    [[nodiscard]] std::vector<std::string> names_on_target() const {
        Lister lister;
        for (Plugin* plugin : PluginAccess::plugins_of(target ? target.entity() : entity())) {
            lister.owner = Reflection::type_of(*plugin);
            if (to == Source::attribute) {
                Reflection::visit_attributes(*plugin, lister);
                continue;
            }
            for (const FunctionType& function : Reflection::functions_of(*plugin)) {
                if (function.parameters.size() == 1) {
                    lister.names.push_back(concat(lister.owner, '.', function.name));
                }
            }
        }
        return lister.names;
    }

    void on_inspect(InspectorLayout& layout) override {
        layout.other_attributes();
        if (to == Source::attribute || to == Source::function) {
            layout.pick("Choose", name, names_on_target(),
                        {.tooltip = "Sets Name to one that the target has."});
        }
    }
};

}  // namespace tenon::ui
