#include "binding/changes.hpp"

#include "binding/sources.hpp"

#include <tenon/asset_check.hpp>
#include <tenon/hud_screen.hpp>
#include <tenon/registration.hpp>
#include <tenon/text.hpp>
#include <tenon/ui/controls.hpp>
#include <tenon/ui/labels.hpp>

namespace tenon::ui {
namespace {

void report_binding(Entity entity, const std::string& problem) {
    auto* binding = problem.empty() ? nullptr : entity.get_unmarked<HudBinding>();
    if (binding != nullptr && std::exchange(binding->problem, problem) != problem) {
        binding->log_error(concat("the binding does not work: ", problem));
    }
}

void check_binding(const HudBinding& binding, AssetCheck& check) {
    if (binding.to != HudBinding::Source::attribute) {
        return;
    }
    const std::string_view name = binding.name;
    const std::size_t dot = name.find('.');
    const std::string_view path = dot != std::string_view::npos ? name.substr(dot + 1) : "";
    const std::string problem =
        path.empty() ? incomplete_name_message(name)
                     : check.attribute_problem(name.substr(0, dot), path.substr(0, path.find('.')));
    if (!problem.empty()) {
        check.warning({"name"}, problem);
    }
}

}  // namespace

void show_bound_values(World& world) {
    const Entity edited = world.service<HudScreen>()->captured();
    world.each<const HudBinding>([edited](Entity entity, const HudBinding& binding) {
        entity.get_unmarked<HudBinding>()->had_target = binding.had_target || binding.target;
        const std::expected<SourceValue, std::string> source =
            entity != edited ? read_source(binding) : SourceValue{};
        report_binding(entity, source.error_or(""));
        if (!source || !source->value) {
            // The player must not see "{value}". The label's own argument serves as a default.
            if (const auto* label = entity.read<HudLabel>();
                label != nullptr && !label->arguments.contains("value")) {
                entity.get<HudLabel>()->arguments["value"] = "";
            }
            return;
        }
        if (const auto* dropdown = entity.read<HudDropdown>();
            dropdown != nullptr && !source->options.empty() && dropdown->options != source->options) {
            entity.get<HudDropdown>()->options = source->options;
        }
        if (!show_in_widget(entity, *source->value)) {
            report_binding(entity, "its entity has no widget that shows a value");
        }
    });
}

void announce_change(const HudValueControl& control, const std::string& text) {
    World& world = control.world();
    const Entity entity = control.entity();
    const WidgetValue value = read_widget(entity).value_or(text);
    if (const auto* binding = entity.read_enabled<HudBinding>()) {
        report_binding(entity, write_source(*binding, value));
    }
    if (const auto* remaining = entity.read<HudValueControl>()) {
        remaining->on_changed.invoke(*remaining, entity);
    }
    world.emit(HudChanged{entity, number_of(value), text_of(value)});
}

void announce_submit(const HudValueControl& control, const CallList& calls) {
    World& world = control.world();
    const Entity entity = control.entity();
    const WidgetValue value = read_widget(entity).value_or(false);
    const auto* choice = std::get_if<Choice>(&value);
    calls.invoke(control, entity);
    world.emit(HudSubmitted{entity, choice != nullptr ? choice->index : 0, text_of(value)});
}

void HudBinding::describe(Description<HudBinding>& type) {
    type.check(check_binding);
    type.icon("link");
    type.attribute(&HudBinding::target)
        .shown_if("to", {"attribute", "function"})
        .tooltip("If it is empty, this entity.");
    type.attribute(&HudBinding::name)
        .shown_if("to", {"attribute", "function", "store", "volume"})
        .tooltip("An attribute such as Light.intensity, a function such as Door.open_to, a key of the save "
                 "data, or a sound group.");
}

TENON_COMPONENT(HudBinding, "UI/Binding");

}  // namespace tenon::ui
