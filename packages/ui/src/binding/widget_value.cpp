#include "binding/widget_value.hpp"

#include <tenon/ui/containers.hpp>
#include <tenon/ui/controls.hpp>
#include <tenon/ui/labels.hpp>

#include <algorithm>
#include <format>

namespace tenon::ui {
namespace {

template <class Item>
Choice choice_among(const std::vector<Item>& items, int index, auto text) {
    const bool is_valid = index >= 0 && index < std::ssize(items);
    return {index, is_valid ? std::invoke(text, items[static_cast<std::size_t>(index)]) : std::string{}};
}

template <class Item>
int index_among(const std::vector<Item>& items, const WidgetValue& value, auto text) {
    if (const auto* wanted = std::get_if<std::string>(&value)) {
        const auto found = std::ranges::find(items, *wanted, text);
        return found != items.end() ? static_cast<int>(found - items.begin()) : -1;
    }
    const double number = number_of(value);
    return number >= 0 && number < static_cast<double>(items.size()) ? static_cast<int>(number) : -1;
}

/// Marks the component as changed only if the value is new.
template <class Component, class Value>
bool set_member(Entity entity, Value Component::* member, const auto& value_for) {
    const auto* component = entity.read<Component>();
    if (component != nullptr) {
        if (Value value = value_for(*component); value != component->*member) {
            entity.get<Component>()->*member = std::move(value);
        }
    }
    return component != nullptr;
}

}  // namespace

double number_of(const WidgetValue& value) {
    if (const auto* choice = std::get_if<Choice>(&value)) {
        return choice->index;
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? 1 : 0;
    }
    const auto* text = std::get_if<std::string>(&value);
    const double number = text != nullptr ? std::strtod(text->c_str(), nullptr) : std::get<double>(value);
    return std::isfinite(number) ? number : 0;
}

std::string text_of(const WidgetValue& value) {
    if (const auto* choice = std::get_if<Choice>(&value)) {
        return choice->text;
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : std::format("{}", (std::round(number_of(value) * 100) / 100) + 0.0);
}

std::optional<WidgetValue> read_widget(Entity entity) {
    if (const auto* slider = entity.read<HudSlider>()) {
        return double{slider->value};
    }
    if (const auto* toggle = entity.read<HudToggle>()) {
        return toggle->on;
    }
    if (const auto* field = entity.read<HudTextField>()) {
        return field->text;
    }
    if (const auto* dropdown = entity.read<HudDropdown>()) {
        return choice_among(dropdown->options, dropdown->selected, std::identity{});
    }
    if (const auto* tabs = entity.read<HudTabs>()) {
        return choice_among(tabs->titles, tabs->selected, std::identity{});
    }
    const auto* list = entity.read<HudList>();
    return list != nullptr
               ? std::optional<WidgetValue>{choice_among(list->items, list->selected, &HudListItem::text)}
               : std::nullopt;
}

bool show_in_widget(Entity entity, const WidgetValue& value) {
    const auto number = [&](const Plugin& /*widget*/) { return static_cast<float>(number_of(value)); };
    return set_member(entity, &HudSlider::value, number) || set_member(entity, &HudBar::value, number) ||
           set_member(entity, &HudToggle::on,
                      [&](const HudToggle& /*toggle*/) { return number_of(value) != 0; }) ||
           set_member(entity, &HudTextField::text,
                      [&](const HudTextField& /*field*/) { return text_of(value); }) ||
           set_member(
               entity, &HudDropdown::selected,
               [&](const HudDropdown& each) { return index_among(each.options, value, std::identity{}); }) ||
           set_member(
               entity, &HudTabs::selected,
               [&](const HudTabs& each) { return index_among(each.titles, value, std::identity{}); }) ||
           set_member(
               entity, &HudList::selected,
               [&](const HudList& each) { return index_among(each.items, value, &HudListItem::text); }) ||
           set_member(entity, &HudLabel::arguments, [&](const HudLabel& label) {
               TextArguments arguments = label.arguments;
               arguments["value"] = text_of(value);
               return arguments;
           });
}

}  // namespace tenon::ui
