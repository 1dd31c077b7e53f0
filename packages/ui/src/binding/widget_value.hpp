// Reading and setting the value of whichever widget an entity has.
#pragma once

#include <tenon/entity.hpp>

#include <variant>

namespace tenon::ui {

/// The choice in a drop-down, a list or tabs.
struct Choice {
    int index = 0;
    std::string text{};
};

using WidgetValue = std::variant<bool, double, std::string, Choice>;

[[nodiscard]] double number_of(const WidgetValue& value);
[[nodiscard]] std::string text_of(const WidgetValue& value);

/// Returns nothing if the entity has no control that holds a value.
[[nodiscard]] std::optional<WidgetValue> read_widget(Entity entity);

/// Returns false if the entity has no widget that can show a value. No event is emitted.
bool show_in_widget(Entity entity, const WidgetValue& value);

}  // namespace tenon::ui
